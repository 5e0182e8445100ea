import type { Urgency } from './reply';
import type { Instant } from './subject';

/** Something that staff must look at: a red flag, or a memory or trigger in doubt. */
export interface WorkItem {
  id: string;
  kind: 'alert' | 'review';
  urgency: Urgency;
  text: string;
  status: 'open' | 'acknowledged' | 'resolved';
  assignee?: string;
  note?: string;
  openedAt: Instant;
  acknowledgedAt?: Instant;
  resolvedAt?: Instant;
  /** How many times nobody answered in time. */
  escalations: number;
  escalateAt?: Instant;
  /** The observations and memories behind it. */
  causeIds: string[];
  /** For the review of a trigger. */
  triggerId?: string;
  /** For an alert: the run of red flags that it stands for. */
  episode?: { concerns: string[]; metrics: string[]; lastSeenAt: Instant; ended?: boolean };
}
