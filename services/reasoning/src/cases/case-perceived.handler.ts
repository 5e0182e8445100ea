import { Controller, Inject } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { OnEvent } from '@carethread/bus';
import { Reference } from '@carethread/cases';
import type { DomainEvent } from '@carethread/contracts';
import { Store } from '@carethread/store';
import type { ReferenceVersion } from '@carethread/store';
import { TaskCopy } from './task-copy';

const MB = 2 ** 20;
const IDLE = { ttl: 15 * 60_000, ttlAutopurge: true, updateAgeOnGet: true };

/** Larger ones count as this size, and so push the rest out instead of being read again for every case. */
const MOST_BYTES = { tasks: 96 * MB, references: 256 * MB };

@Controller()
export class CasePerceivedHandler {
  /** Both go by ids that the store made, which no two tenants share. */
  private readonly tasks = new LRUCache<string, TaskCopy>({ ...IDLE, maxSize: MOST_BYTES.tasks });
  private readonly references = new LRUCache<string, Reference>({ ...IDLE, maxSize: MOST_BYTES.references });

  constructor(@Inject(Store) private readonly store: Store) {}

  @OnEvent('reasoning', 'case.perceived')
  async handle(event: DomainEvent<'case.perceived'>): Promise<void> {
    const { copy, found, versions } = await this.caughtUp(event);
    if (found?.step !== 'perceived' || !found.features) return;
    const detail = copy.answerer.misfitOf(found.features);
    if (detail)
      return this.store.tasks.change(event, ({ steps }) => steps.refuse(found, { cause: 'unreadable', detail }));

    const references = [];
    for (const version of versions) references.push(await this.referenceOf(event.tenantId, version));
    const loaded = references.filter((reference) => reference !== undefined);
    if (loaded.length < references.length) return this.handle(event);
    const given = copy.answerer.answer(found.features, loaded);
    const { holder } = found;
    const answer = holder.subject === undefined ? given : (copy.privateOutcomes?.screen(given, holder.id) ?? given);
    answer.evidence.revision = copy.revision;
    await this.store.tasks.change(event, ({ steps }) => steps.answered(found, answer));
  }

  /** A transaction for each page, so that the first case of a large task holds nobody up. */
  private async caughtUp(event: DomainEvent<'case.perceived'>) {
    for (;;) {
      const ready = await this.store.tasks.read(event, async (scope) => {
        const held = this.tasks.get(event.subjectId);
        const copy = held?.holdsFor(scope) ? held : new TaskCopy(scope);
        const isCurrent = await copy.catchUp(scope);
        // Setting the same object again would not change its size.
        this.tasks.delete(event.subjectId);
        this.tasks.set(event.subjectId, copy, { size: Math.min(copy.bytes, MOST_BYTES.tasks) });
        if (!isCurrent) return undefined;
        const found = await scope.cases.get('id', event.data.caseId, 'features');
        return { copy, found, versions: await scope.references() };
      });
      if (ready) return ready;
    }
  }

  /** Undefined if the table was replaced a moment ago. */
  private async referenceOf(tenantId: string, version: ReferenceVersion): Promise<Reference | undefined> {
    const held = this.references.get(version.id);
    if (held) return held;
    const text = await this.store.references.textOf(tenantId, version);
    if (text === undefined) return undefined;
    const reference = new Reference(version.name, text);
    this.references.set(version.id, reference, { size: Math.min(Math.ceil(reference.bytes), MOST_BYTES.references) });
    return reference;
  }
}
