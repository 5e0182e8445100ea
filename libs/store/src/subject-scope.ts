import { Lexicon } from '@carethread/clinical';
import type { Clearance, Requester, Subject } from '@carethread/contracts';
import { Permits } from './consent/permits';
import { admit, Veil } from './consent/veil';
import { LegalHolds } from './erasure/legal-holds';
import { MemoryErasures } from './erasure/memory-erasures';
import { Claims } from './imports/claims';
import { Identities } from './imports/identities';
import { Imports } from './imports/imports';
import { Staging } from './imports/staging';
import { Outgoing } from './moving/outgoing';
import { Spaces } from './spaces/spaces';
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

/** Everything stored about one subject, within one transaction; for a restricted caller, all that it may see. */
export class SubjectScope {
  readonly ref: SubjectRef;
  readonly subject: Subject;
  /** The same transaction with nothing left out. What is read through it must not reach a restricted caller. */
  readonly whole: SubjectScope;
  readonly veil?: Veil;
  readonly clearance?: Clearance;
  readonly permits: Permits;
  readonly shared: Shared;
  readonly outgoing: Outgoing;
  readonly spaces: Spaces;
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

  constructor(
    private readonly session: Session,
    private readonly cache: MemoryCache,
    private readonly options: { producer: string; embeddingModel?: string; lexicon?: Lexicon },
    whole?: SubjectScope,
  ) {
    const clearance = session.veil?.clearance;
    this.ref = {
      tenantId: session.owner.tenant_id,
      subjectId: session.owner.subject_id,
      ...(clearance && { clearance }),
    };
    this.whole = whole ?? this;
    this.veil = session.veil;
    this.clearance = clearance;
    this.permits = new Permits(session);
    this.subject = session.subject;
    this.shared = new Shared(session.db, session.owner.tenant_id);
    this.legalHolds = new LegalHolds(session.db, session.master, this.ref.tenantId, this.ref.subjectId);
    this.outgoing = new Outgoing(session);
    this.spaces = new Spaces(session, (other) => new SubjectScope(other, cache, options));
    this.erasures = new MemoryErasures(session);
    this.mailbox = whole?.mailbox ?? new Mailbox(session, options.producer);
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

  /** The same transaction as a caller with this clearance sees it. Call it before writing memories. */
  async within(clearance: Clearance | undefined): Promise<SubjectScope> {
    if (!clearance) return this;
    const { session, cache, options, whole } = this;
    const { set } = await whole.memories.load();
    const veil = await Veil.over(session, set, options.lexicon ?? Lexicon.standard(), clearance);
    return new SubjectScope({ ...session, veil }, cache, options, whole);
  }

  /** As `within`, for a requester who is refused nothing, and only shown less. */
  seenBy(requester: Requester): Promise<SubjectScope> {
    return this.within(admit(requester, this.session));
  }
}
