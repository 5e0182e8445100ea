import type { ExportedCase, ExportedReading, ExportItems, ImportLedger } from '@carethread/contracts';
import type { ImportClaim } from '../imports/claims';
import type { ImportJob } from '../imports/imports';
import { DayRows } from '../series/day-rows';
import { CALLER } from '../series/entry';
import type { Place } from '../series/entry';
import { keptOf, SeriesReader } from '../series/series-reader';
import type { Session } from '../tables/session';
import { exportCases } from '../tasks/moved-cases';

/**
 * The export holds the digest key, so a whole digest would confirm a guess at what was redacted from a message. Sixteen
 * bits single out no identifier, and still tell another body from the first.
 */
const DIGEST_CHARS = 4;
const IDS_PER_SLICE = 20_000;

/** What an export needs, beyond what routes show, for the subject to go on elsewhere as it would have here. */
export class Outgoing {
  private readonly mine: ['subject_id', '=', string];

  constructor(private readonly session: Session) {
    this.mine = ['subject_id', '=', session.owner.subject_id];
  }

  digestKey(): string {
    return this.session.cipher.digestKey().toString('base64');
  }

  cases(): Promise<ExportedCase[]> {
    return exportCases(this.session);
  }

  /** A text that is not among `keptSources` was forgotten or never kept, and leaves no digest at all. */
  async callerIds(keptSources: ReadonlySet<string>): Promise<ExportItems['callerIds'][]> {
    const rows = await this.session.db
      .selectFrom('caller_ids')
      .where(...this.mine)
      .select(['namespace', 'id', 'digest', 'input_id as inputId'])
      .execute();
    const keyOf = ({ namespace, id }: (typeof rows)[number]) => `${namespace}\n${id}`;
    return rows
      .map((row) => {
        const gone = row.namespace === 'source' && !keptSources.has(row.id);
        return { ...row, digest: gone ? '' : row.digest.slice(0, DIGEST_CHARS) };
      })
      .sort((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1));
  }

  /** Each with the key that keeps it from being raised twice. */
  async withOccurrences<T extends { id: string }>(table: 'notifications' | 'worklist', items: T[]) {
    const rows = await this.session.db
      .selectFrom(table)
      .where(...this.mine)
      .select(['id', 'occurrence'])
      .execute();
    const occurrences = new Map(rows.map(({ id, occurrence }) => [id, occurrence]));
    return items.map((item) => ({ ...item, occurrence: occurrences.get(item.id) }));
  }

  async ledgerOf({ id, digest, options, addedIdentifiers }: ImportJob): Promise<ImportLedger> {
    const identities = await this.session.db
      .selectFrom('import_identities')
      .where(...this.mine)
      .select(['authority', 'value', 'by_clinic as byClinic'])
      .where('import_id', '=', id)
      .orderBy('authority', (by) => by.collate('C'))
      .orderBy('value', (by) => by.collate('C'))
      .execute();
    const rows = await this.session.db
      .selectFrom('import_claims')
      .where(...this.mine)
      .selectAll()
      .where('import_id', '=', id)
      .orderBy('ordinal')
      .execute();
    const claims = rows.map(({ ordinal, ref, version, body }) => {
      const { file, at } = body as ImportClaim;
      return { ordinal, ref, file, version: version ?? undefined, at };
    });
    return { digest, options, addedIdentifiers, identities, claims };
  }

  /** Every version of some days' readings. Pass `next` for those that follow. */
  async readings(after?: Place): Promise<{ items: ExportedReading[]; next?: Place }> {
    const imports = await this.session.db
      .selectFrom('imports')
      .where(...this.mine)
      .select(['id', 'name'])
      .execute();
    const names = new Map(imports.map(({ id, name }) => [id, name]));
    const named = (ids: readonly string[]) => ids.map((id) => names.get(id) ?? id);
    return new SeriesReader(new DayRows(this.session)).sliceAs(after, (day, entry) => {
      const { by, voidedBy = [], refs, amended } = entry.traits;
      const reading: ExportedReading = keptOf(day, entry);
      if (this.session.veil) return reading;
      if (reading.importIds) reading.importIds = named(reading.importIds);
      if (reading.importIds && by.includes(CALLER)) reading.alsoSent = true;
      if (voidedBy.some((name) => name !== CALLER)) reading.voidedBy = named(voidedBy);
      if (refs) reading.refs = [...refs];
      if (amended) reading.amended = amended;
      return reading;
    });
  }

  async readingIds(after = ''): Promise<{ items: ExportItems['readingIds'][]; next?: string }> {
    if (this.session.veil) return { items: [] };
    const rows = await this.session.db
      .selectFrom('reading_ids')
      .where(...this.mine)
      .select(['id', 'digest', 'metric', 'days'])
      .where('id', '>', after)
      .orderBy('id')
      .limit(IDS_PER_SLICE)
      .execute();
    return {
      items: rows.map((row) => ({ ...row, digest: row.digest ?? undefined, metric: row.metric ?? undefined })),
      next: rows[IDS_PER_SLICE - 1]?.id,
    };
  }
}
