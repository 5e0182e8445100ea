// The tables as the migrations leave them. A `Sealed` column is encrypted under the subject's key.
import type { ColumnType, Generated } from 'kysely';
import type { InputKind, KeyRole, LimitOverrides, Memory, Permission, Trigger, WorkItem } from '@carethread/contracts';
import type { AccessSchema } from '../access/schema';
import type { ImportTables } from '../imports/schema';
import type { RoutingSchema } from '../routing/schema';
import type { SpaceTables } from '../spaces/schema';
import type { TaskTables } from '../tasks/schema';

type Sealed = Uint8Array;
type Time = ColumnType<Date, string, string>;
type OptionalTime = ColumnType<Date | null, string | null | undefined, string | null>;
type Stamp = ColumnType<Date, string | undefined, string>;
type Json = ColumnType<unknown, string, string>;

interface Owned {
  tenant_id: string;
  subject_id: string;
}

interface Revision extends Owned {
  id: string;
  revision: number;
  valid_from: Time;
  valid_to: OptionalTime;
  recorded_at: Time;
  body: Sealed;
}

/** `live` overtakes `backfill`. A `barrier` overtakes nothing. */
export type Precedence = 'live' | 'barrier' | 'backfill';

export type InputStatus = 'queued' | 'running' | 'settled' | 'failed';

export interface Schema extends SpaceTables, TaskTables, ImportTables, AccessSchema, RoutingSchema {
  installation: {
    singleton: Generated<boolean>;
    key_check: Sealed;
    next_key_check: Sealed | null;
    digest_key: Sealed | null;
    ledger_position: Generated<number>;
  };
  tenants: {
    id: string;
    name: string;
    is_first: Generated<boolean>;
    created_at: Stamp;
    limits: ColumnType<LimitOverrides, never, string>;
  };
  api_keys: {
    id: string;
    tenant_id: string;
    hash: string;
    role: KeyRole;
    subjects: string[] | null;
    name: string | null;
    scopes: Permission[] | null;
    created_by: string | null;
    expires_at: OptionalTime;
    revoked_at: OptionalTime;
    is_first: Generated<boolean>;
    created_at: Stamp;
  };
  subjects: {
    id: string;
    tenant_id: string;
    external_id: string;
    wrapped_key: Sealed;
    settings: Sealed;
    memory_seq: Generated<number>;
    memory_epoch: Generated<number>;
    has_grants: Generated<boolean>;
    digest_key: Sealed | null;
    identifiers_indexed: Generated<boolean>;
    last_heard_at: OptionalTime;
    published_seq: Generated<number>;
    published: ColumnType<unknown, never, string>;
    answering_until: OptionalTime;
    terms: Sealed | null;
    grantees: string[] | null;
    created_at: Stamp;
  };
  shared: {
    tenant_id: string;
    layer: 'L0' | 'L1' | 'demotion' | 'group-trigger';
    name: string;
    version: number;
    seq: Generated<number>;
    body: string;
    created_at: Stamp;
  };
  erasures: {
    id: Generated<string>;
    tenant_id: string;
    subject_id: string | null;
    erased_at: Stamp;
    entry: Json;
    in_ledger: Generated<boolean>;
    repeats: Generated<boolean>;
  };
  legal_holds: { tenant_id: string; subject_id: string | null; placed_at: Stamp; reason: Sealed };
  permits: Owned & { id: string; seq: Generated<number>; body: Sealed };
  consent_settings: { tenant_id: string; opt_in: boolean };
  retention: { tenant_id: string; periods: Json; next_at: Stamp };
  inputs: Owned & {
    id: string;
    seq: Generated<number>;
    kind: InputKind;
    status: InputStatus;
    precedence: Generated<Precedence>;
    transient: boolean;
    once_key: Sealed | null;
    work: Sealed | null;
    outcome: Sealed | null;
    quoted_spaces: string[] | null;
    traceparent: string | null;
    received_at: Stamp;
  };
  caller_ids: Owned & { namespace: string; id: string; digest: string; input_id: string };
  memories: Revision & {
    layer: Memory['layer'];
    position: number;
    seq: number;
    embedding: string | null;
    embedding_model: string | null;
  };
  memory_revisions: Revision;
  series_days: Owned & {
    metric: string;
    day: number;
    count: number;
    last_ms: number | null;
    imports: string[];
    body: Sealed;
    summary: Sealed | null;
  };
  reading_ids: Owned & { id: string; digest: string | null; metric: string | null; days: number[] };
  reading_refs: Owned & { ref: string; metric: string; day: number };
  /** As the first release stored them. Migrating empties it into `series_days`. */
  observations: Owned & {
    id: string;
    seq: Generated<number>;
    metric: string;
    value: number;
    effective_at: Time;
    retracted: Generated<boolean>;
    recorded_at: Stamp;
    body: Sealed;
  };
  recalls: Owned & { id: string; recorded_at: Stamp; body: Sealed; query: Sealed | null };
  windows: Owned & { task: string; due_at: Time; pending_ids: string[] };
  consolidations: Owned & { id: string; seq: Generated<number>; body: Sealed };
  triggers: Owned & {
    id: string;
    seq: Generated<number>;
    status: Trigger['status'];
    next_at: OptionalTime;
    body: Sealed;
  };
  notifications: Owned & { id: string; seq: Generated<number>; occurrence: string; body: Sealed };
  worklist: Owned & {
    id: string;
    seq: Generated<number>;
    occurrence: string;
    status: WorkItem['status'];
    rank: number;
    escalations: number;
    assignee: string | null;
    next_at: OptionalTime;
    body: Sealed;
  };
  webhooks: { tenant_id: string; name: string; body: Sealed };
  webhook_calls: Owned & { webhook: string; notification_id: string; attempts: number; next_at: OptionalTime };
  topic_receipts: {
    tenant_id: string;
    digest: string;
    checksum: string;
    appended_at: Time;
    erasure_id: string | null;
    expires_at: OptionalTime;
  };
  topic_tenants: { tenant_id: string; since: Stamp };
  outbox: { seq: Generated<number>; tenant_id: string; producer: string; event: Json; backfill: Generated<boolean> };
  inbox: { tenant_id: string; consumer: string; event_id: string; handled_at: Stamp };
  tool_catalogue: { singleton: Generated<boolean>; tools: string };
  dead_letters: { id: string; consumer: string; origin: string; event: Json | null; error: string; failed_at: Stamp };
}
