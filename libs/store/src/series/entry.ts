import { createHash } from 'node:crypto';
import type { Instant, NewReading, Observation } from '@carethread/contracts';

export const DAY_MS = 86_400_000;
/** In `by` and `voidedBy`: anything but an import, and so not to be undone. */
export const CALLER = '';

/** What many readings of a day have in common. It is shared between them, so it is replaced and never changed. */
export type Traits = Readonly<
  Pick<Observation, 'unit' | 'comparator' | 'context' | 'sourceId' | 'authority' | 'dayTotal' | 'corrects'> & {
    originalUnit: string;
    recordedAt: Instant;
    /** The imports that brought it. It goes when the last of them is undone. */
    by: readonly string[];
    /** The imports that corrected or withdrew it. It stands while there are none. */
    voidedBy?: readonly string[];
    /** Its sources' own identities for it. */
    refs?: readonly string[];
    /** It came as a correction, so an older file cannot replace it. */
    amended?: true;
    /** Why a caller corrected or retracted it. */
    reason?: string;
  }
>;

/** One version of one reading. A correction is another entry. */
export interface Entry {
  ms: number;
  value: number;
  originalValue: number;
  /** The id that it was given; or else its number among the entries of its instant, from which one is made. */
  key: string | number;
  traits: Traits;
}

/** A metric on one day, counted in UTC from 1970, so that no change of time zone moves a reading. */
export interface Place {
  metric: string;
  day: number;
}

export const dayOf = (ms: number): number => Math.floor(ms / DAY_MS);

export const placeOf = ({ metric, effectiveAt }: Pick<Observation, 'metric' | 'effectiveAt'>): Place => ({
  metric,
  day: dayOf(Date.parse(effectiveAt)),
});

export const stands = ({ traits }: Entry): boolean => !traits.voidedBy?.length;

export const tagOf = (metric: string): string => createHash('sha256').update(metric).digest('hex').slice(0, 10);

/** A made id says where its reading is, so millions of them need no index. */
export const idOf = ({ key, ms }: Entry, tag: string): string =>
  typeof key === 'string' ? key : `r.${tag}.${ms.toString(36)}.${key}`;

export function whereIs(id: string): { tag: string; day: number } | undefined {
  const [, tag, ms] = /^r\.([0-9a-f]{10})\.(-?[0-9a-z]{1,10})\.\d+$/.exec(id) ?? [];
  return tag && ms ? { tag, day: dayOf(parseInt(ms, 36)) } : undefined;
}

const PASSED_ON = ['comparator', 'context', 'sourceId', 'authority', 'dayTotal', 'corrects'] as const;

function copyOptional(from: Pick<Observation, (typeof PASSED_ON)[number]>, to: object): void {
  for (const field of PASSED_ON) if (from[field] !== undefined) Object.assign(to, { [field]: from[field] });
}

const digits = (width: number) => Array.from({ length: 10 ** width }, (_, n) => String(n).padStart(width, '0'));
const [TWO, THREE] = [digits(2), digits(3)];
let lastDate = { day: NaN, text: '' };

/** As `toISOString`, which is most of the cost of showing a reading. A day's readings come together, and share its date. */
export function instantOf(ms: number): Instant {
  const day = dayOf(ms);
  if (day !== lastDate.day) lastDate = { day, text: new Date(day * DAY_MS).toISOString().replace(/T.*/, 'T') };
  const time = ms - day * DAY_MS;
  const [hour, minute, second] = [Math.floor(time / 3_600_000), Math.floor(time / 60_000), Math.floor(time / 1000)];
  return [lastDate.text, TWO[hour], ':', TWO[minute % 60], ':', TWO[second % 60], '.', THREE[time % 1000], 'Z'].join(
    '',
  );
}

export function observationOf(entry: Entry, metric: string, tag: string): Observation {
  const { ms, value, originalValue, traits } = entry;
  const observation = {
    id: idOf(entry, tag),
    metric,
    value,
    unit: traits.unit,
    effectiveAt: instantOf(ms),
    original: { value: originalValue, unit: traits.originalUnit },
  };
  copyOptional(traits, observation);
  return observation;
}

/** Makes entries for one write. Readings in a row that are alike share their traits. */
export function entryMaker(by: string, recordedAt: Instant): (reading: NewReading) => Entry {
  let traits: Traits | undefined;
  return (reading) => {
    const { unit, original } = reading;
    const last = traits;
    if (last?.unit !== unit || last.originalUnit !== original.unit || PASSED_ON.some((f) => last[f] !== reading[f])) {
      traits = { unit, originalUnit: original.unit, recordedAt, by: [by] };
      copyOptional(reading, traits);
    }
    return {
      ms: Date.parse(reading.effectiveAt),
      value: reading.value,
      originalValue: original.value,
      key: reading.id ?? 0,
      traits: traits as Traits,
    };
  };
}

/** Adds a name to one of the entry's lists. */
export function mark(entry: Entry, list: 'by' | 'voidedBy' | 'refs', name: string): void {
  const names = entry.traits[list] ?? [];
  if (!names.includes(name)) entry.traits = { ...entry.traits, [list]: [...names, name] };
}
