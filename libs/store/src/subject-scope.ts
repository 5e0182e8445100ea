import type { Subject } from '@carethread/contracts';
import { LegalHolds } from './erasure/legal-holds';
import { MemoryErasures } from './erasure/memory-erasures';
import { Claims } from './imports/claims';
import { Identities } from './imports/identities';
import { Imports } from './imports/imports';
import { Staging } from './imports/staging';
import { CallerIds } from './tables/caller-ids';
import { Inputs } from './tables/inputs';
import { Mailbox } from './tables/mailbox';
import { Memories } from './tables/memories';
import type { MemoryCache } from './tables/memory-cache';
import { MemoryFeed } from './tables/memory-feed';
import { Observations } from './tables/observations';
import { Recalls } from './tables/recalls';
import type { Session, SubjectRef } from './tables/session';
import { Shared } from './tables/shared';
import { Triggers } from './tables/triggers';
import { WebhookCalls, Webhooks } from './tables/webhooks';
import { Windows } from './tables/windows';
import { Worklist } from './tables/worklist';

/** Everything stored about one subject, within one transaction. */
export class SubjectScope {
  readonly ref: SubjectRef;
  readonly subject: Subject;
  readonly shared: Shared;
  readonly legalHolds: LegalHolds;
  readonly erasures: MemoryErasures;
  readonly mailbox: Mailbox;
  readonly inputs: Inputs;
  readonly callerIds: CallerIds;
  readonly imports: Imports;
  readonly staging: Staging;
  readonly identities: Identities;
  readonly claims: Claims;
  readonly memories: Memories;
  readonly memoryFeed: MemoryFeed;
  readonly observations: Observations;
  readonly recalls: Recalls;
  readonly windows: Windows;
  readonly triggers: Triggers;
  readonly worklist: Worklist;
  readonly webhooks: Webhooks;
  readonly webhookCalls: WebhookCalls;

  constructor(session: Session, cache: MemoryCache, options: { producer: string; embeddingModel?: string }) {
    this.ref = { tenantId: session.owner.tenant_id, subjectId: session.owner.subject_id };
    this.subject = session.subject;
    this.shared = new Shared(session.db, session.owner.tenant_id);
    this.legalHolds = new LegalHolds(session.db, session.master, this.ref.tenantId, this.ref.subjectId);
    this.erasures = new MemoryErasures(session);
    this.mailbox = new Mailbox(session, options.producer);
    this.inputs = new Inputs(session, this.mailbox);
    this.callerIds = new CallerIds(session);
    this.imports = new Imports(session, this.inputs);
    this.staging = new Staging(session);
    this.identities = new Identities(session);
    this.claims = new Claims(session);
    this.memories = new Memories(session, cache, options.embeddingModel);
    this.memoryFeed = new MemoryFeed(session);
    this.observations = new Observations(session);
    this.recalls = new Recalls(session);
    this.windows = new Windows(session);
    this.triggers = new Triggers(session);
    this.worklist = new Worklist(session);
    this.webhooks = new Webhooks(session.db, session.owner.tenant_id, session.master);
    this.webhookCalls = new WebhookCalls(session);
  }
}
