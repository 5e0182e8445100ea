// The parts of a subject's export, as an import checks them.
import { z } from 'zod';
import { importReport } from '../api/imports';
import type { ImportOptions, ImportReport } from '../api/imports';
import { subjectBody } from '../api/requests';
import * as responses from '../api/responses';
import { triggerBody } from '../api/triggers';
import { ENTRY_EVENTS } from '../events/work';
import type { InputKind, Outcome, WindowLog } from '../events/work';
import { CONSENT_PURPOSES, KEY_ROLES, SENSITIVITY_LABELS, URGENCIES } from '../model';
import type {
  Instant,
  Memory,
  Notification,
  Observation,
  Permit,
  RecallVerdict,
  Subject,
  Trigger,
  WorkItem,
} from '../model';
import { exportedCase } from './cases';
import type { ExportedCase } from './cases';
import { exportedMemory } from './memories';
import { count, digest, instant, name, quantity, strings, uuid } from './values';

type Revision = Memory & { revision: number; recordedAt: Instant };

/** Imports are named as the routes name them, and the empty name stands for any other caller. */
export type ExportedReading = Observation & {
  retracted: boolean;
  recordedAt: Instant;
  importIds?: string[];
  /** It was also sent directly, so it outlasts those imports. */
  alsoSent?: true;
  /** The imports that corrected or withdrew it. */
  voidedBy?: string[];
  refs?: string[];
  amended?: true;
  reason?: string;
};

/** What undoing an import, and knowing its file again, rest on. */
export interface ImportLedger {
  digest: string;
  options: ImportOptions;
  addedIdentifiers?: Subject['identifiers'];
  identities: { authority: string; value: string; byClinic: boolean }[];
  claims: { ordinal: number; ref: string; file: string; version?: string; at?: Instant }[];
}

/** One item of each of the document's lists. */
export interface ExportItems {
  memories: Revision & { earlierRevisions: Revision[] };
  observations: ExportedReading;
  readingIds: { id: string; digest?: string; metric?: string; days: number[] };
  recalls: { id: string; at: Instant; recordedAt: Instant; verdicts: RecallVerdict[]; query?: string };
  inputs: { id: string; kind: InputKind; status: string; receivedAt: Instant; outcome?: Outcome };
  callerIds: { namespace: string; id: string; digest: string; inputId: string };
  triggers: Trigger;
  notifications: Notification & { occurrence?: string };
  worklist: WorkItem & { occurrence?: string };
  consolidations: WindowLog;
  windows: { task: string; dueAt: Instant; pendingIds: string[] };
  imports: ImportReport & { ledger?: ImportLedger };
  permits: Permit;
  cases: ExportedCase;
}

export type ExportList = keyof ExportItems;

export interface ExportValues {
  format: 'carethread-subject';
  version: 1;
  exportedAt?: Instant;
  subject: Subject;
  restricted?: false;
  lastHeardAt?: Instant;
  /** In base64. */
  digestKey?: string;
}

const flag = z.literal(true).optional();
const day = z.int().min(-800_000).max(3_000_000);
const identifier = { authority: name, value: name };
const labels = z.array(z.enum(SENSITIVITY_LABELS));
const permit = z.object({
  id: uuid,
  at: instant,
  by: z.object({ role: z.enum(KEY_ROLES) }),
  until: instant.optional(),
  revokedAt: instant.optional(),
});

export const EXPORT_VALUES = {
  format: z.literal('carethread-subject'),
  version: z.literal(1, 'must be 1: a later version needs a later Carethread'),
  exportedAt: z.iso.datetime(),
  subject: subjectBody.extend({ id: name, kind: z.enum(['person', 'agent']), statusSince: instant.optional() }),
  restricted: z.literal(false, 'the export was made by a caller who may see only part of the subject'),
  lastHeardAt: instant,
  digestKey: z.base64().length(44),
} satisfies Record<keyof ExportValues, z.ZodType>;

export const EXPORT_ITEMS = {
  memories: exportedMemory,
  cases: exportedCase,
  observations: z.object({
    ...quantity.shape,
    id: name.min(1),
    metric: name.min(1),
    effectiveAt: instant,
    recordedAt: instant,
    original: quantity,
    retracted: z.boolean(),
    comparator: z.enum(['<', '<=', '>', '>=']).optional(),
    context: z.enum(['fasting', 'before-meal', 'after-meal', 'bedtime']).optional(),
    authority: z.enum(['record', 'device']).optional(),
    corrects: quantity.extend({ id: z.string(), effectiveAt: instant }).optional(),
    ...{ sourceId: z.string().optional(), reason: z.string().optional() },
    ...{ dayTotal: flag, alsoSent: flag, amended: flag },
    ...{ importIds: strings.optional(), voidedBy: strings.optional(), refs: strings.optional() },
  }),
  readingIds: z.object({ id: name, digest: digest.optional(), metric: name.optional(), days: z.array(day) }),
  recalls: responses.recallAudit.extend({ id: uuid, recordedAt: instant }),
  inputs: z.object({
    id: uuid,
    kind: z.enum(Object.keys(ENTRY_EVENTS)),
    status: responses.inputStatus.shape.status,
    receivedAt: instant,
    outcome: z
      .object({
        sourceIds: z.array(name).optional(),
        repeated: z.array(count).optional(),
        context: z.object({ items: z.array(z.object({ space: name.optional() })) }).optional(),
        induction: z.array(z.array(z.object({}))).optional(),
        notifications: z.array(z.object({})).optional(),
      })
      .optional(),
  }),
  callerIds: z.object({ namespace: name.max(100), id: name.max(500), digest, inputId: uuid }),
  triggers: z.object({
    id: uuid,
    when: triggerBody.shape.when,
    then: z.object({ text: z.string() }),
    once: z.boolean(),
    armed: z.boolean(),
    basedOn: strings,
    status: z.enum(['active', 'done', 'cancelled', 'lapsed']),
    createdAt: instant,
    nextAt: instant.optional(),
    lastFiredAt: instant.optional(),
    copyOf: z.object({ name: z.string(), version: count, group: z.string() }).optional(),
    asked: z.object({ words: z.string(), at: instant, statementIds: strings }).optional(),
    snooze: z.object({ until: instant, repeat: z.boolean() }).optional(),
  }),
  notifications: responses.notification.extend({ id: uuid, causeIds: strings, occurrence: name.optional() }),
  worklist: z.object({
    id: uuid,
    kind: z.enum(['alert', 'review']),
    urgency: z.enum(URGENCIES),
    text: z.string(),
    status: z.enum(['open', 'acknowledged', 'resolved']),
    assignee: name.optional(),
    openedAt: instant,
    escalations: count,
    escalateAt: instant.optional(),
    causeIds: strings,
    episode: z.object({ concerns: strings, metrics: strings, lastSeenAt: instant }).optional(),
    occurrence: name.optional(),
  }),
  consolidations: responses.windowLog.extend({ id: uuid }),
  windows: z.object({ task: name, dueAt: instant, pendingIds: z.array(uuid).min(1) }),
  imports: importReport.extend({
    id: name.min(1),
    ledger: z
      .object({
        digest,
        options: z.object({ sentBy: z.enum(['subject', 'caregiver']).optional() }),
        addedIdentifiers: z.array(z.object(identifier)).optional(),
        identities: z.array(z.object({ ...identifier, byClinic: z.boolean() })),
        claims: z.array(
          z.object({ ordinal: count, ref: name, file: digest, version: uuid.optional(), at: instant.optional() }),
        ),
      })
      .optional(),
  }),
  permits: z.discriminatedUnion('kind', [
    permit.extend({
      kind: z.literal('consent'),
      purpose: z.enum(CONSENT_PURPOSES),
      decision: z.enum(['permit', 'deny']),
      withhold: labels,
    }),
    permit.extend({ kind: z.literal('grant'), principal: name, access: z.enum(['read', 'write']), labels }),
    permit.extend({ kind: z.literal('emergency'), principal: name, until: instant }),
  ]),
} satisfies Record<ExportList, z.ZodType>;

/** What every release has exported. A document that lacks one was cut or edited. */
export const REQUIRED_PARTS = ['format', 'version', 'subject', 'memories', 'observations', 'triggers'] as const;

/** Some items of one list, or one of the single values. */
export type ExportPart =
  | { [L in ExportList]: { list: L; items: ExportItems[L][] } }[ExportList]
  | { list?: undefined; values: Partial<ExportValues> };

export const restoredSubject = z.object({
  subject: responses.subject,
  counts: z.record(z.string(), z.int()).describe("The length of each of the document's lists."),
  warnings: z.array(z.string()),
});
