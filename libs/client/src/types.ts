// The SDK's types, inferred from the schemas that the routes check. Nothing here exists at run time.
import type { z } from 'zod';
import type * as api from '@carethread/contracts';

export interface ClientOptions {
  /** Such as `http://127.0.0.1:8080`. */
  url: string;
  /** An API key or an OIDC token. A function is asked before each request. */
  key: string | (() => string | Promise<string>);
  /** Why the data is used, for consent and the access log. Each role has a default. */
  purpose?: api.Purpose;
  /** How many times a call is repeated after a passing failure. The default is 3. */
  retries?: number;
  fetch?: (url: string, init: RequestInit) => Promise<Response>;
}

export interface CallOptions {
  signal?: AbortSignal;
}

export type Query = Record<string, string | number | boolean | undefined>;

/** A stream can be read only once, so its upload is never repeated. */
export type FileContent = Blob | Uint8Array | ReadableStream<Uint8Array>;

export interface ListOptions extends CallOptions {
  /** How many items each request fetches. */
  pageSize?: number;
}

export type SubjectSettings = z.input<typeof api.subjectBody>;
export type Subject = z.infer<typeof api.responses.subject>;

export type MessageOptions = Omit<z.input<typeof api.messageBody>, 'text'> & CallOptions;
export type MessageResult = z.infer<typeof api.responses.message>;
export type ReplyEvent = { type: 'part'; text: string } | { type: 'result'; result: MessageResult };

export type NewMemory = Omit<z.input<typeof api.memoriesBody>['items'][number], 'decay' | 'priority'> & {
  /** Or in words, such as `after P30D`. */
  decay?: api.Decay | string;
  priority?: number | { value: number; setBy?: string };
};
export type StoredMemories = z.infer<typeof api.responses.storedMemories>;
export type Memory = z.infer<typeof api.responses.memory>;
export type Amendment = z.input<typeof api.amendmentBody>;
export type Amended = z.infer<typeof api.responses.amended>;

export type RecallOptions = Omit<z.input<typeof api.recallBody>, 'query'> & CallOptions;
export type Recall = z.infer<typeof api.responses.recall>;
export type Explanation = z.infer<typeof api.responses.recallAudit>;

export interface Profile extends Record<api.ProfileSection, Memory[]> {
  asOf: string;
  allergyStatus: 'unknown' | 'none-known' | 'listed';
  /** Drugs on which a record and the subject disagree. */
  conflicts?: Memory[];
  /** The caller may not see every label, so a list may be incomplete. */
  restricted?: true;
}

export type NewObservation = z.input<typeof api.observationsBody>['items'][number];
export type StoredObservations = z.infer<typeof api.responses.storedObservations>;
export type Observation = z.infer<typeof api.responses.observation>;

export type ImportReport = api.ImportReport;
export type ImportOptions = api.ImportQuery & CallOptions & { onProgress?: (report: ImportReport) => void };

export type ConsolidationOptions = NonNullable<z.input<typeof api.consolidationBody>> & CallOptions;
export type Consolidation = z.infer<typeof api.responses.windowLog>;

export type When = api.When;
export type NewTrigger = Omit<z.input<typeof api.triggerBody>, 'when'> & { when: When };
export type Trigger = z.infer<typeof api.responses.trigger>;
export type NewEvent = z.input<typeof api.eventBody>;
export type Firings = z.infer<typeof api.responses.firings>;
export type Notification = z.infer<typeof api.responses.notification>;

export interface Briefing {
  /** What bears on the work, with the triggers that wait for its task. */
  context: Recall;
  profile: Profile;
  /** All that are active. */
  triggers: Trigger[];
  /** The latest ten, newest first. */
  notifications: Notification[];
}

export type Restored = z.infer<typeof api.restoredSubject>;
export type ErasureReceipt = api.ErasureReceipt;
export type Caller = z.infer<typeof api.me>;
export type NewKey = z.input<typeof api.keyBody>;
export type ApiKey = api.ApiKey;

export type TaskDefinition = z.input<typeof api.taskBody>;
export type Task = api.Task;
export type NewCase = Pick<z.input<typeof api.caseBody>, 'fields' | 'sequence' | 'question' | 'subject'> & {
  id?: string;
  file?: { name: string; bytes: Uint8Array } | { name: string; base64: string };
};
export type Case = api.TaskCase;
export type AnsweredCase = api.TaskCase & api.CaseAnswer;
export type TaskWindow = api.TaskWindow;
export type TaskProcedure = api.TaskProcedure;
export type TaskReport = api.TaskReport;
export type ReferenceTable = api.ReferenceTable;
