// What the routes answer, put together from the contracts' types.
import type { z } from 'zod';
import type {
  daySummary,
  ErasureReceipt,
  Fact,
  InductionEntry,
  me,
  Memory,
  Notification,
  ProfileSection,
  Recall,
  RecallVerdict,
  Reply,
  seriesEntry,
} from '@carethread/contracts';

export type Me = z.infer<typeof me>;
export type Series = z.infer<typeof seriesEntry>;
export type DaySummary = z.infer<typeof daySummary>;

export type Shown<M extends Memory = Memory> = M & { revision: number; recordedAt: string };

export type Profile = Record<ProfileSection, Shown<Fact>[]> & {
  asOf: string;
  allergyStatus: 'unknown' | 'none-known' | 'listed';
  conflicts: Shown<Fact>[];
};

export interface MessageAnswer {
  id: string;
  reply: Reply;
  context: Pick<Recall, 'text' | 'items'> & { id: string };
  induction: InductionEntry[];
  notifications: Notification[];
  receipt?: ErasureReceipt;
  warnings?: string[];
}

export interface RecallAudit {
  query?: string;
  verdicts: (RecallVerdict & { text?: string })[];
}
