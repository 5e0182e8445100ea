import type { Urgency } from './reply';
import type { Instant } from './subject';

export interface Threshold {
  metric: string;
  op: '<' | '<=' | '>' | '>=' | '==';
  value: number;
  unit?: string;
  /** Readings that are said to have been taken otherwise do not count. */
  context?: 'fasting' | 'before-meal' | 'after-meal' | 'bedtime';
  /** How many readings must pass: the last ones in a row, or any `within` that duration. */
  count?: number;
  within?: string;
}

export interface Recurrence {
  /** An ISO 8601 duration, or a five-field cron expression on the subject's clock. */
  every: string;
  /** The first occurrence. */
  from?: Instant;
  /** No occurrence is later. */
  until?: Instant;
}

export type When =
  | { all: When[] }
  | { any: When[] }
  | { not: When }
  | { at: Instant }
  | Recurrence
  | Threshold
  | { event: string }
  /** Nothing from the subject, or no reading of `metric`, for that duration. */
  | { silence: string; metric?: string };

export interface Trigger {
  id: string;
  when: When;
  then: { text: string };
  once: boolean;
  /** The ids of the memories that it rests on. */
  basedOn: string[];
  /** `lapsed`: what it rested on has fallen, or its group no longer covers the subject. */
  status: 'active' | 'done' | 'cancelled' | 'lapsed';
  /** The group trigger that it is this subject's copy of. */
  copyOf?: { name: string; version: number; group: string };
  /** The name of the group trigger that it stands in for, for this subject. */
  overrides?: string;
  /** False from a firing until the condition has cleared. */
  armed: boolean;
  createdAt: Instant;
  /** When time alone could next make it fire. */
  nextAt?: Instant;
  /** A recall for this task surfaces it. */
  task?: string;
  /** Set when it was asked for in words: those words, when they were said, and the statements that made and changed it. */
  asked?: { words: string; at: Instant; statementIds: string[] };
  /** It is silent until then. With `repeat`, it fires then whatever its condition. */
  snooze?: { until: Instant; repeat: boolean };
  lastFiredAt?: Instant;
}

export interface Notification {
  id: string;
  /** Absent for a trigger's firing. */
  kind?: 'alert' | 'escalation' | 'correction';
  /** For a correction: the notification that rested on the old value. */
  corrects?: string;
  triggerId?: string;
  workItemId?: string;
  urgency?: Urgency;
  text: string;
  /** When the condition became true. */
  occurredAt: Instant;
  firedAt: Instant;
  late: boolean;
  /** The observations and memories behind it. */
  causeIds: string[];
  /** The memories that its trigger rests on, as they read when it fired. */
  basedOn?: { id: string; text: string }[];
}
