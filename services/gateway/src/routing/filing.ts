import { Inject, Injectable, InternalServerErrorException } from '@nestjs/common';
import { Lexicon } from '@carethread/clinical';
import { subjectBody } from '@carethread/contracts';
import type { ImportOptions, ImportReport, RoutingTally } from '@carethread/contracts';
import { readFile, sourceOf } from '@carethread/formats';
import type { Entry } from '@carethread/formats';
import { SETTINGS } from '@carethread/runtime';
import type { Settings } from '@carethread/runtime';
import { IdConflictError, Store } from '@carethread/store';
import type { Match, SubjectRef } from '@carethread/store';
import { AccessLog } from '../access/log/access-log';
import { Importer } from '../imports/importer';
import type { ImportFile } from '../imports/importer';
import type { Doubt } from './destination';
import { holdsRecords, isContent, type Parcel, sameSetting, type Sender, type Setting } from './parcel';

const DAY_MS = 86_400_000;

/** The three things that can be done with a parcel: file it with a subject, make a subject for it, or hold it. */
@Injectable()
export class Filing {
  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(Importer) private readonly importer: Importer,
    @Inject(AccessLog) private readonly accessLog: AccessLog,
    @Inject(Lexicon) private readonly lexicon: Lexicon,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  /** Makes it one of the subject's imports, once for each `importId`. Undefined if the import could not be applied. */
  async file(
    tenantId: string,
    parcel: Parcel,
    to: Match,
    importId: string,
  ): Promise<Partial<RoutingTally> | undefined> {
    if (parcel.entries.length === 0) return {};
    const { subjectId, subject, mergeId } = to;
    await this.logChange({ tenantId, subjectId }, parcel.sender, 'route a record');
    if (mergeId)
      await this.store.routing.of(tenantId, ({ merges }) => merges.keep(mergeId, subjectId, importId, parcel));
    const { format, readAt, filename, backfill } = parcel;
    const file = { format, readAt, entries: this.entriesFor(parcel, subject) };
    const report = await this.importOnce({ tenantId, subjectId }, file, { id: importId, filename, backfill });
    if (!report || report.status === 'refused') return undefined;
    return { accepted: report.accepted, duplicates: report.duplicates, skipped: report.skipped };
  }

  /** After a crash the same import is asked for again, perhaps in other words, and the first one stands. */
  async importOnce(
    ref: SubjectRef,
    file: ImportFile,
    options: ImportOptions & { id: string },
  ): Promise<ImportReport | undefined> {
    try {
      await this.importer.accept(ref, file, options).catch((error: unknown) => {
        if (!(error instanceof IdConflictError)) throw error;
      });
      return await this.importer.ended({ ref, id: options.id });
    } catch (error) {
      if (error instanceof InternalServerErrorException) return undefined;
      throw error;
    }
  }

  /** False if the patient was enrolled before, and the subject has since been given other identifiers, or erased after `sentAt`. */
  async enrol(
    tenantId: string,
    { identifiers, birthDate, sex, setting, sender }: Parcel,
    sentAt?: string,
  ): Promise<boolean> {
    const [first] = identifiers;
    const id = first && (await this.store.routing.of(tenantId, ({ directory }) => directory.idFor(first)));
    if (!id || (sentAt && (await this.store.topics.erasedSince({ tenantId, externalId: id }, sentAt)))) return false;
    const born = subjectBody.shape.birthDate.safeParse(birthDate).data;
    await this.store.subjects.put(tenantId, { id, kind: 'person', ...setting, identifiers, birthDate: born, sex });
    await this.accessLog.record({ tenantId, ...sender, action: 'change', operation: 'enrol a patient', subject: id });
    return true;
  }

  async logChange(ref: SubjectRef, sender: Sender, operation: string): Promise<void> {
    await this.accessLog.record({ ...ref, ...sender, action: 'change', operation });
  }

  async hold(tenantId: string, parcel: Parcel, doubt: Doubt): Promise<Partial<RoutingTally>> {
    if (!parcel.merge && !holdsRecords(parcel))
      return { skipped: parcel.entries.filter(({ type }) => type === 'skipped').length };
    const { format, filename, identifiers, birthDate, sex, entries, merge, readAt } = parcel;
    await this.store.routing.of(tenantId, ({ quarantine }) =>
      quarantine.hold({
        ...doubt,
        label: { format: merge ? 'merge' : format, filename, identifiers, birthDate, sex, entries: entries.length },
        records: parcel,
        // Undated entries bear the time of their reading.
        content: JSON.stringify([identifiers, birthDate, merge, entries]).replaceAll(readAt, ''),
        expiresAt: new Date(Date.now() + this.settings.CARETHREAD_QUARANTINE_DAYS * DAY_MS).toISOString(),
      }),
    );
    return { quarantined: 1 };
  }

  private async *entriesFor({ entries, original, setting, readAt }: Parcel, subject: Setting): AsyncIterable<Entry> {
    if (!original || sameSetting(setting, subject)) return yield* entries;
    const context = { timeZone: subject.timeZone, locale: subject.locale, now: readAt, lexicon: this.lexicon };
    const again = await readFile(sourceOf(Buffer.from(original, 'base64')), context);
    for await (const entry of again.entries) if (isContent(entry)) yield entry;
  }
}
