import { randomUUID } from 'node:crypto';
import { callerId } from '@carethread/contracts';
import type { ExportPart, ExportValues, Subject } from '@carethread/contracts';
import type { Place } from '../series/entry';
import { ReadingRefs } from '../series/reading-refs';
import type { SubjectScope } from '../subject-scope';
import type { Session } from '../tables/session';
import { addCases, adoptCases } from '../tasks/moved-cases';
import { InvalidExportError } from './errors';
import { addReadingIds, addReadings } from './incoming-readings';
import { addCallerIds, addMemories, addRecalls, addSettledInputs, releaseCallerIds } from './incoming-rows';
import { addState, isUnderWay } from './incoming-state';
import type { Held } from './incoming-state';

/** One export on its way in. Its parts may come in any order. */
export class Arrival {
  readonly counts: Record<string, number> = {};
  private readonly values: Partial<ExportValues> = {};
  private readonly held: Held = {
    triggers: [],
    notifications: [],
    worklist: [],
    consolidations: [],
    windows: [],
    imports: [],
    permits: [],
  };
  /** Imports get new ids, as those are unique across subjects. */
  private readonly importIds = new Map<string, string>();
  private refs: (Place & { ref: string })[] = [];
  private readonly taskNames = new Set<string>();
  private readonly unsettled: string[] = [];
  /** For a document that lists no callers' ids: the input of each text, where that is known. */
  private readonly sources = new Map<string, string | undefined>();

  async take(session: Session, part: ExportPart): Promise<void> {
    if (!part.list) return void Object.assign(this.values, part.values);
    const before = this.counts[part.list] ?? 0;
    this.counts[part.list] = before + part.items.length;
    switch (part.list) {
      case 'memories':
        for (const id of part.items.flatMap(({ sourceIds }) => sourceIds)) this.sources.set(id, this.sources.get(id));
        return addMemories(session, part.items, before);
      case 'observations': {
        // Dense days are summarised on the subject's clock. If that is not known yet, reads work the summary out.
        const onClock = { ...session, subject: this.values.subject ?? session.subject };
        this.refs = this.refs.concat(await addReadings(onClock, part.items, this.importIdOf));
        return;
      }
      case 'readingIds':
        return addReadingIds(session, part.items);
      case 'recalls':
        return addRecalls(session, part.items);
      case 'cases':
        for (const { task } of part.items) this.taskNames.add(task);
        return addCases(session, part.items);
      case 'callerIds':
        return addCallerIds(session, part.items);
      case 'inputs': {
        for (const { id, status, outcome } of part.items) {
          if (status !== 'settled') this.unsettled.push(id);
          for (const source of outcome?.sourceIds ?? []) this.sources.set(source, this.sources.get(source) ?? id);
        }
        return addSettledInputs(
          session,
          part.items.filter(({ status }) => status === 'settled'),
        );
      }
      default:
        (this.held[part.list] as unknown[]).push(...part.items);
    }
  }

  /** Writes the rest and gives the subject its name, by which alone it can be reached. */
  async complete(session: Session, scope: SubjectScope, externalId: string) {
    const { db, owner, cipher } = session;
    const subject = { ...(this.values.subject as Subject), id: externalId };
    const digestKey = this.values.digestKey ? Buffer.from(this.values.digestKey, 'base64') : undefined;
    const listed = new Set(this.held.imports.map(({ id }) => id));
    if ([...this.importIds.keys()].some((name) => !listed.has(name)))
      throw new InvalidExportError('observations: a reading names an import that is not among the imports');

    await addState(session, scope, this.held, this.importIdOf);
    await new ReadingRefs({ ...session, cipher: digestKey ? cipher.withDigestKey(digestKey) : cipher }).note(this.refs);
    if (!digestKey && !this.counts['callerIds']) await addCallerIds(session, this.inferredCallerIds());
    await releaseCallerIds(session, this.unsettled);
    const seq = this.counts['memories'] ?? 0;
    await db
      .updateTable('subjects')
      .set({
        external_id: externalId,
        settings: cipher.seal(subject),
        digest_key: digestKey ? cipher.encrypt(digestKey) : null,
        last_heard_at: this.values.lastHeardAt ?? null,
        memory_seq: seq,
        published_seq: seq,
      })
      .where('id', '=', owner.subject_id)
      .execute();
    for (const name of [...this.taskNames].sort()) await adoptCases(db, owner.tenant_id, name);
    if (seq > 0) await scope.mailbox.emit('memory.buffered', { memoryIds: [], lacksVectors: true });
    return { subject, counts: this.counts, warnings: this.warnings() };
  }

  private readonly importIdOf = (name: string): string => {
    if (!this.importIds.has(name)) this.importIds.set(name, randomUUID());
    return this.importIds.get(name) as string;
  };

  private inferredCallerIds() {
    return [...this.sources]
      .filter(([id]) => callerId.safeParse(id).success)
      .map(([id, inputId = randomUUID()]) => ({ namespace: 'source', id, digest: '', inputId }));
  }

  private warnings(): string[] {
    const stopped = this.held.imports.filter(isUnderWay).length;
    return [
      this.unsettled.length > 0 &&
        `Writes that had not settled were left out (${this.unsettled.length}): send them again.`,
      stopped > 0 && `Imports that were under way are marked as failed (${stopped}).`,
      !this.values.digestKey &&
        'The export is from an earlier release: the ids of its events and triggers can be used again, and a repeated id of a text is not checked against its first body.',
    ].filter((warning) => warning !== false);
  }
}
