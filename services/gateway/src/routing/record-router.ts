import { randomUUID } from 'node:crypto';
import { Inject, Injectable } from '@nestjs/common';
import { Lexicon } from '@carethread/clinical';
import type { Instant, RoutingTally } from '@carethread/contracts';
import type { Source } from '@carethread/formats';
import { unlessSubjectIsGone, Store } from '@carethread/store';
import type { Match } from '@carethread/store';
import { destinationOf } from './destination';
import { Filing } from './filing';
import { Merger } from './merges/merger';
import { type Parcel, type Sender, type Setting, tallyOf } from './parcel';
import { Releases } from './quarantine/releases';
import { parcelsOf, surveyOf } from './sorting';

/** How many patients' imports are under way at once. It is also how many a crash makes it go over again. */
const ABREAST = 8;

/** `timeZone` and `locale` are for patients who have no subject. The others are read in their own. */
export interface RouteOptions extends Partial<Setting> {
  enrol?: boolean;
  backfill?: boolean;
  sender?: Sender;
  /** For a file that may have waited on a topic: it enrols nobody who was erased since. */
  sentAt?: Instant;
}

/** One go at a file. Another with the same `id` and `readAt` takes it up after the first `done` parcels. */
export interface Run {
  id: string;
  readAt: Instant;
  done: number;
  signal?: AbortSignal;
}

export interface Step {
  format: string;
  done: number;
  total: number;
  /** What this step added. */
  tally: RoutingTally;
}

type Outcome = Partial<RoutingTally>;

/** The one way in for records that name their patient and not their subject, by any protocol. */
@Injectable()
export class RecordRouter {
  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(Lexicon) private readonly lexicon: Lexicon,
    @Inject(Filing) private readonly filing: Filing,
    @Inject(Merger) private readonly merger: Merger,
    @Inject(Releases) private readonly releases: Releases,
  ) {}

  /** Resolves once all of it is with its subjects or in quarantine, and is safe to repeat. Throws `UnreadableFileError`. */
  async route(
    tenantId: string,
    source: Source,
    options: RouteOptions = {},
  ): Promise<RoutingTally & { format: string }> {
    let result = { format: '', ...tallyOf() };
    const run = { id: randomUUID(), readAt: new Date().toISOString(), done: 0 };
    for await (const { format, tally } of this.steps(tenantId, source, options, run))
      result = { format, ...tallyOf(result, tally) };
    return result;
  }

  /** The first step is the reading of the whole file, which stores nothing. */
  async *steps(tenantId: string, source: Source, options: RouteOptions, run: Run): AsyncIterable<Step> {
    const { timeZone = 'UTC', locale = 'en', backfill, sender = { channel: 'events' } } = options;
    const sorting = {
      source,
      backfill,
      sender,
      signal: run.signal,
      context: { timeZone, locale, now: run.readAt, lexicon: this.lexicon },
    };
    const survey = await surveyOf(sorting);
    const { patients, merges, strays } = survey.roll;
    const total = patients.length + merges.length;
    let { done } = run;
    const step = (outcomes: Outcome[]) => ({ format: survey.format, done, total, tally: tallyOf(...outcomes) });
    yield step([]);

    const parcels = parcelsOf(sorting, survey, done, async (some) => {
      const lists = some.map(({ identifiers }) => identifiers);
      const matches = await this.store.routing.indexed(tenantId, ({ directory }) => directory.matchEach(lists));
      return matches.map(([match]) => match && { timeZone: match.subject.timeZone, locale: match.subject.locale });
    });
    let underWay: Promise<Outcome>[] = [];
    for await (const parcel of parcels) {
      run.signal?.throwIfAborted();
      // Matching and enrolling are in turn, since two parcels may be one patient's.
      const { outcome } = await this.start(tenantId, parcel, options, `${run.id}-${done++}`);
      // Until it is awaited below, a failure must not count as unhandled.
      outcome.catch(() => undefined);
      underWay.push(outcome);
      if (underWay.length < ABREAST && done < total) continue;
      const last = done === total ? [{ skipped: strays.count, warnings: strays.warnings }] : [];
      yield step([...(await Promise.all(underWay)), ...last]);
      underWay = [];
    }
  }

  private async start(
    tenantId: string,
    parcel: Parcel,
    options: RouteOptions,
    importId: string,
  ): Promise<{ outcome: Promise<Outcome> }> {
    const { merge, identifiers } = parcel;
    let matches = await this.store.routing.match(tenantId, identifiers);
    const patient = { ...parcel, identifiers: merge?.survivor ?? identifiers };
    const enrols = options.enrol === true && matches.length === 0;
    const enrolled = Number(enrols && (await this.filing.enrol(tenantId, patient, options.sentAt)));
    if (enrols) matches = await this.store.routing.match(tenantId, identifiers);
    // What waited for this patient is older, so it goes first, or it would undo a correction.
    if (matches.length > 0) await this.releases.releaseFor(tenantId, identifiers);

    const counts = { enrolled, patients: merge ? 0 : 1 };
    const found = merge ? await this.merger.merge(tenantId, merge, parcel.sender) : destinationOf(parcel, matches);
    if (typeof found === 'boolean') return { outcome: Promise.resolve({ ...counts, merges: Number(found) }) };
    const outcome =
      'reason' in found ? this.filing.hold(tenantId, parcel, found) : this.file(tenantId, parcel, found, importId);
    return { outcome: outcome.then((added) => ({ ...counts, ...added })) };
  }

  private async file(tenantId: string, parcel: Parcel, to: Match, importId: string): Promise<Outcome> {
    try {
      const filed = await this.filing.file(tenantId, parcel, to, importId);
      return filed ?? (await this.filing.hold(tenantId, parcel, { reason: 'refused', suspectId: to.subjectId }));
    } catch (error) {
      unlessSubjectIsGone(error);
      return {
        skipped: parcel.entries.length,
        warnings: ['A subject was erased meanwhile, and its records were dropped.'],
      };
    }
  }
}
