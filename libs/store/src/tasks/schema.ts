import type { ColumnType, Generated } from 'kysely';

type Sealed = Uint8Array;
type OptionalTime = ColumnType<Date | null, string | null | undefined, string | null>;
type Stamp = ColumnType<Date, string | undefined, string>;

interface Owned {
  tenant_id: string;
  subject_id: string;
}

/** Each is named for the event that a case waits in. A case that has none has settled. */
export type CaseStep = 'received' | 'perceived' | 'completed';

export interface TaskTables {
  tasks: Owned & {
    body: Sealed;
    reference_names: string[];
    /** Rises with each case that is verified or corrected. */
    last_change: Generated<number>;
    /** Rises whenever what was learned is destroyed. */
    epoch: Generated<number>;
    /** How many changes there have been since the last window, and how many cases that one learned from. */
    unlearned: Generated<number>;
    learned: Generated<number>;
    /** How many windows have been asked for, and how many of those requests one has since met. */
    requests: Generated<number>;
    requests_met: Generated<number>;
    stale_since: OptionalTime;
    due_at: OptionalTime;
    revision: Generated<number>;
    recipe: Sealed | null;
    fitted: Sealed | null;
    /** When a consent ends that the fitted procedure rests on. */
    lapses_at: OptionalTime;
  };
  task_windows: Owned & {
    id: string;
    seq: Generated<number>;
    requests_met: number;
    revision: number | null;
    body: Sealed;
  };
  cases: Owned & {
    id: string;
    seq: Generated<number>;
    task_id: string | null;
    awaits: string | null;
    /** The caller's id. */
    name: string;
    step: CaseStep | 'refused' | null;
    /** It has been through every service once. */
    admitted: Generated<boolean>;
    /** The task's `last_change` when it was last verified. Null until it can be learned from. */
    change: number | null;
    received_at: Stamp;
    content: Sealed;
    features: Sealed | null;
    answer: Sealed | null;
    verdict: Sealed | null;
    refusal: Sealed | null;
  };
  reference_tables: {
    tenant_id: string;
    id: string;
    name: string;
    version: number;
    wrapped_key: Sealed;
    body: Sealed;
    updated_at: Stamp;
  };
  reference_parts: { tenant_id: string; reference_id: string; part: number; body: Sealed };
}
