import { Inject, Injectable, InternalServerErrorException, NotFoundException } from '@nestjs/common';
import { v5 as uuidFrom } from 'uuid';
import type { Identifier, MergeEntry } from '@carethread/formats';
import { unlessSubjectIsGone, Store } from '@carethread/store';
import type { Match, StoredMerge, SubjectRef } from '@carethread/store';
import { Importer } from '../../imports/importer';
import { destinationOf, type Doubt } from '../destination';
import { Filing } from '../filing';
import type { Parcel, Sender } from '../parcel';
import { distinct } from '../roll';
import { memoryOf, sentByOf, type Voice, VOICES } from './memory-copy';

const copyId = (mergeId: string, voice: Voice) => `merge-${mergeId}-${voice}`;

/** A merge redirects identifiers and copies memory. It destroys nothing, so it can be undone. */
@Injectable()
export class Merger {
  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(Importer) private readonly importer: Importer,
    @Inject(Filing) private readonly filing: Filing,
  ) {}

  /** Whether it changed anything, or why it cannot be made. `chosen` stands in for the survivor's subject. */
  async merge(
    tenantId: string,
    { survivor, merged }: MergeEntry,
    sender: Sender,
    chosen?: Match,
  ): Promise<boolean | Doubt> {
    const { routing } = this.store;
    const survivors = chosen ? [chosen] : await routing.match(tenantId, survivor);
    const others = (await routing.match(tenantId, merged)).filter(
      ({ subjectId }) => subjectId !== survivors[0]?.subjectId,
    );
    const [target, source] = [...survivors, ...others];
    if (!target) return { reason: 'unmatched' };
    if (survivors.length > 1 || others.length > 1) return { reason: 'several-subjects', suspectId: target.subjectId };

    for (const { subjectId } of [...survivors, ...others])
      await this.filing.logChange({ tenantId, subjectId }, sender, 'merge patients');
    const named = distinct([...merged, ...survivor, ...(source ? await this.leadingTo(tenantId, source) : [])]);
    const { isNew, standing } = await routing.indexed(tenantId, async ({ directory, merges }) => {
      const identifiers: Identifier[] = [];
      for (const one of named) {
        const matches = await directory.match([one]);
        if (matches.length !== 1 || matches[0]?.subjectId !== target.subjectId) identifiers.push(one);
      }
      const id = uuidFrom(
        JSON.stringify([identifiers, (await merges.into(target.subjectId)).length]),
        target.subjectId,
      );
      if (identifiers.length > 0)
        await merges.add(id, target.subjectId, { identifiers, copiedFrom: source?.subject.id });
      return { isNew: identifiers.length > 0, standing: await merges.into(target.subjectId) };
    });
    // Earlier ones too: a repeated message finishes what a crash cut short.
    for (const merge of standing) if (!merge.undoneAt) await this.copy(tenantId, merge);
    return isNew;
  }

  /** Safe to repeat, which finishes one that was cut short. */
  async undo(tenantId: string, id: string, sender: Sender): Promise<StoredMerge> {
    const { routing } = this.store;
    const load = async () => {
      const merge = await routing.of(tenantId, ({ merges }) => merges.get(id));
      if (!merge) throw new NotFoundException('there is no such merge');
      return merge;
    };
    const ref = { tenantId, subjectId: (await load()).subjectId };
    await this.store.read(ref, ({ legalHolds }) => legalHolds.requireNone());
    await this.filing.logChange(ref, sender, 'undo a merge');
    await routing.of(tenantId, ({ merges }) => merges.end(id));
    for (const voice of VOICES) await this.undoImport(ref, copyId(id, voice));
    for (;;) {
      const kept = await routing.of(tenantId, ({ merges }) => merges.oldestKept<Parcel>(id));
      if (!kept) return load();
      const { importId, records: parcel } = kept;
      const to = destinationOf(parcel, await routing.match(tenantId, parcel.identifiers));
      const filed =
        'reason' in to ? undefined : await this.filing.file(tenantId, parcel, to, `unmerged-${uuidFrom(importId, id)}`);
      if (!filed)
        await this.filing.hold(tenantId, parcel, 'reason' in to ? to : { reason: 'refused', suspectId: to.subjectId });
      await this.undoImport(ref, importId);
      await routing.of(tenantId, ({ merges }) => merges.dropKept(id, importId));
    }
  }

  private async leadingTo(tenantId: string, { subjectId, subject }: Match): Promise<Identifier[]> {
    const earlier = await this.store.routing.of(tenantId, ({ merges }) => merges.into(subjectId));
    return [
      ...(subject.identifiers ?? []),
      ...earlier.flatMap(({ identifiers, undoneAt }) => (undoneAt ? [] : identifiers)),
    ];
  }

  private async copy(tenantId: string, { id, subjectId, copiedFrom }: StoredMerge): Promise<void> {
    const from = copiedFrom && (await this.refOf(tenantId, copiedFrom));
    if (!from) return;
    const ref = { tenantId, subjectId };
    // Before anything is copied, and not on a repeat, which would overturn what the subject has decided since.
    if (!(await this.hasImport(ref, copyId(id, VOICES[0])))) {
      const theirs = await this.store.read(from, ({ permits }) => Promise.resolve(permits.standing));
      await this.store.change(ref, ({ permits }) => permits.narrowTo(theirs));
    }
    for (const voice of VOICES) {
      const options = { id: copyId(id, voice), sentBy: sentByOf(voice), backfill: true };
      if (await this.hasImport(ref, options.id)) continue;
      const report = await this.filing.importOnce(
        ref,
        { format: 'merge', entries: memoryOf(this.store, from, voice) },
        options,
      );
      if (!report)
        throw new InternalServerErrorException(`import ${options.id}, which copies the merged subject, failed`);
    }
  }

  private async refOf(tenantId: string, externalId: string): Promise<SubjectRef | undefined> {
    try {
      return await this.store.read({ tenantId, externalId }, ({ ref }) => Promise.resolve(ref));
    } catch (error) {
      return unlessSubjectIsGone(error);
    }
  }

  private async hasImport(ref: SubjectRef, id: string): Promise<boolean> {
    return (await this.store.read(ref, ({ imports }) => imports.named(id))) !== undefined;
  }

  private async undoImport(ref: SubjectRef, id: string): Promise<void> {
    if (await this.hasImport(ref, id)) await this.importer.undo(ref, id);
  }
}
