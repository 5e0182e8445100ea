import { EventEmitter } from 'node:events';
import { sql } from 'kysely';
import type { Lexicon } from '@carethread/clinical';
import type { DomainEvent, Requester, WorklistQuery } from '@carethread/contracts';
import { AccessEntries } from './access/access-entries';
import { backUp } from './backup/backup';
import { restore } from './backup/restore';
import { Consents } from './consent/consents';
import { hiddenWork } from './consent/hidden-work';
import { admit } from './consent/veil';
import { MasterKey } from './crypto/master-key';
import { admitMasterKey, installMasterKey, rotateMasterKey } from './crypto/rotation';
import type { Database } from './database/database';
import { asTenant } from './database/transactions';
import { Erasures } from './erasure/erasures';
import { LegalHolds } from './erasure/legal-holds';
import { Retention } from './erasure/retention';
import { unreadImports } from './imports/imports';
import type { ImportRef } from './imports/imports';
import { Uploads } from './imports/uploads';
import { migrateSchema, requireMigrated } from './migrations/migrate';
import { Arrivals } from './moving/arrivals';
import { Routing } from './routing/routing';
import { packOldRows, verifyPacked } from './series/old-rows';
import { SubjectScope } from './subject-scope';
import { Agenda } from './tables/agenda';
import { backlogsOf } from './tables/backlogs';
import type { Backlogs } from './tables/backlogs';
import { Deliveries } from './tables/deliveries';
import { StaleMemoriesError } from './tables/memories';
import { MemoryCache } from './tables/memory-cache';
import type { Session } from './tables/session';
import { Shared } from './tables/shared';
import { Subjects } from './tables/subjects';
import type { SubjectAddress } from './tables/subjects';
import { Tenants } from './tables/tenants';
import { Topics } from './tables/topics';
import { Webhooks } from './tables/webhooks';
import { worklistPage } from './tables/worklist';
import { ToolCatalogue } from './tables/tool-catalogue';
import { References } from './tasks/references';
import type { TaskOptions } from './tasks/task-scope';
import { Tasks } from './tasks/tasks';

export interface StoreOptions extends TaskOptions {
  masterKey: Uint8Array;
  /** Read with, and never written with, while the master key is being rotated. */
  otherMasterKeys?: Uint8Array[];
  /** The process whose relay sends the events that are written through this store. */
  producer: string;
  /** Vectors of any other model are ignored. */
  embeddingModel?: string;
  /** Gives sensitivity labels. The default is the standard one. */
  lexicon?: Lexicon;
}

type Use<T> = (scope: SubjectScope) => Promise<T>;

/** PostgreSQL is the truth. Emits `outbox` after each commit that wrote an event. */
export class Store extends EventEmitter<{ outbox: [] }> {
  readonly tenants: Tenants;
  readonly accessLog: AccessEntries;
  readonly subjects: Subjects;
  readonly arrivals: Arrivals;
  readonly deliveries: Deliveries;
  readonly agenda: Agenda;
  readonly topics: Topics;
  readonly tools: ToolCatalogue;
  readonly uploads: Uploads;
  readonly routing: Routing;
  readonly erasures: Erasures;
  readonly retention: Retention;
  readonly consents: Consents;
  readonly tasks: Tasks;
  readonly references: References;
  /** When a subject's transaction last committed, which shows that a busy database is not a dead one. */
  answeredAt = 0;
  private readonly master: MasterKey;
  private readonly cache = new MemoryCache();

  constructor(
    private readonly database: Database,
    readonly options: StoreOptions,
  ) {
    super();
    this.master = new MasterKey(options.masterKey, options.otherMasterKeys);
    this.tenants = new Tenants(database, this.master);
    this.accessLog = new AccessEntries(database, this.master);
    const scopeOf = (session: Session) => new SubjectScope(session, this.cache, options);
    const announce = () => void this.emit('outbox');
    const depart = (session: Session) => scopeOf(session).spaces.depart();
    this.subjects = new Subjects(database, this.master, this.cache, { depart, announce });
    this.arrivals = new Arrivals(database, this.subjects, scopeOf, announce);
    this.deliveries = new Deliveries(database);
    this.agenda = new Agenda(database);
    this.topics = new Topics(database, this.master);
    this.tools = new ToolCatalogue(database);
    this.uploads = new Uploads(database, this.master);
    this.routing = new Routing(database, this.master);
    this.erasures = new Erasures(database, this.master);
    this.retention = new Retention(database);
    this.consents = new Consents(database, this.subjects);
    this.tasks = new Tasks(database, this.master, options, {
      lockSubject: async (db, ref) => scopeOf(await this.subjects.sessionOf(db, ref, 'lock')),
      announce,
    });
    this.references = new References(database, this.master);
  }

  async migrate(): Promise<string[]> {
    const applied = await migrateSchema(this.database);
    await installMasterKey(this.database, this.master);
    await admitMasterKey(this.database, this.master);
    await packOldRows(this.database, this.subjects);
    return applied;
  }

  /** Refuses a database that is behind this release, or was written under another master key. */
  async verify(): Promise<void> {
    await requireMigrated(this.database);
    await admitMasterKey(this.database, this.master);
    await verifyPacked(this.database);
  }

  /** Returns how many values it moved to the master key from the others. */
  rotateMasterKey(): Promise<number> {
    return rotateMasterKey(this.database, this.master);
  }

  backUp(writeLine: (line: string) => Promise<void>): Promise<number> {
    return backUp(this.database, this.master, writeLine);
  }

  restore(lines: AsyncIterable<string>): Promise<string> {
    return restore(this.database, this.master, lines);
  }

  async ping(): Promise<void> {
    await sql`select 1`.execute(this.database);
  }

  /** A transaction that does not wait for writers. Throws `NoSuchSubjectError`. */
  read<T>(address: SubjectAddress, use: Use<T>): Promise<T> {
    return this.transact(address, 'read', use);
  }

  /** A transaction that holds the subject's lock. Throws `NoSuchSubjectError`. */
  change<T>(address: SubjectAddress, use: Use<T>): Promise<T> {
    return this.transact(address, 'lock', use);
  }

  /** Commits a handler's writes, its events and its mark of having run together, or does nothing if it has run. */
  handleOnce<T>(consumer: string, event: DomainEvent, use: Use<T>): Promise<T | undefined> {
    return this.change(event, async (scope) => {
      scope.mailbox.inBackfill = event.backfill === true;
      return (await scope.mailbox.markHandled(consumer, event.id)) ? use(scope) : undefined;
    });
  }

  /** A transaction on the layers that a tenant's subjects share. */
  shared<T>(tenantId: string, use: (shared: Shared) => Promise<T>): Promise<T> {
    return asTenant(this.database, tenantId, (db) => use(new Shared(db, tenantId)));
  }

  legalHolds<T>(tenantId: string, use: (holds: LegalHolds) => Promise<T>): Promise<T> {
    return asTenant(this.database, tenantId, (db) => use(new LegalHolds(db, this.master, tenantId)));
  }

  webhooks<T>(tenantId: string, use: (webhooks: Webhooks) => Promise<T>): Promise<T> {
    return asTenant(this.database, tenantId, (db) => use(new Webhooks(db, tenantId, this.master)));
  }

  /** `only` limits it to the subjects with those ids of the caller's, and `reader` to what each lets it see. */
  async worklist(tenantId: string, query: WorklistQuery, only?: string[], reader?: Requester) {
    const standIns = reader && (await hiddenWork(this, tenantId, query, reader));
    return asTenant(this.database, tenantId, (db) => worklistPage(db, this.master, query, only, standIns));
  }

  unreadImports(): Promise<ImportRef[]> {
    return unreadImports(this.database);
  }

  backlogs(): Promise<Backlogs> {
    return backlogsOf(this.database);
  }

  close(): Promise<void> {
    return this.database.destroy();
  }

  private async transact<T>(address: SubjectAddress, mode: 'read' | 'lock', use: Use<T>): Promise<T> {
    const { result, emitted } = await asTenant(this.database, address.tenantId, async (db) => {
      const session = await this.subjects.sessionOf(db, address, mode);
      const carried = 'clearance' in address ? address.clearance : undefined;
      const clearance = address.reader ? admit(address.reader, session) : carried;
      const scope = await new SubjectScope(session, this.cache, this.options).within(clearance);
      return { result: await use(scope), emitted: scope.mailbox.emitted };
    });
    this.answeredAt = Date.now();
    if (emitted) this.emit('outbox');
    return result;
  }
}

/** Repeats a load, decide and write until no other writer got in between. Each clash means that one of them made progress. */
export async function untilFresh<T>(attempt: () => Promise<T>): Promise<T> {
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof StaleMemoriesError)) throw error;
    }
  }
}
