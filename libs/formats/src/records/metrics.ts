import { entriesOf, metricOf, rowsOf } from '@carethread/clinical';
import type { ReadingClaim } from '@carethread/contracts';
import type { ReadContext } from '../reader';
import { namesOf, systemOf } from './codes';
import table from './data/metrics.tsv?raw';
import type { Coded, Coding } from './items';
import { besides, hasWords, mentionsIn, unlistedTerm } from './terms';
import { cues } from './wording';

export interface Measured extends Pick<ReadingClaim, 'metric' | 'context'> {
  /** Known by its code, and not only by its name. */
  coded?: true;
}

export const BLOOD_PRESSURE = 'blood-pressure';
const LONGEST_METRIC = 80;
const ROWS = rowsOf(table).map(([metric = '', loinc, snomed, context, narrower]) => ({
  measured: { metric, coded: true, ...(context && { context }) } as Measured,
  narrower,
  codes: { loinc: entriesOf(loinc), snomed: entriesOf(snomed) },
}));
const BY_CODE = new Map(
  ROWS.flatMap(({ measured, codes }) =>
    Object.entries(codes).flatMap(([system, list]) => list.map((code) => [`${system} ${code}`, measured] as const)),
  ),
);

/** The LOINC code that a metric is exported under. */
export function loincOf(metric: string, context?: string): string | undefined {
  const rows = ROWS.filter(({ measured, narrower }) => measured.metric === metric && !narrower);
  return (rows.find(({ measured }) => measured.context === context) ?? rows[0])?.codes.loinc[0];
}

function byCode(coding: Coding): Measured | undefined {
  const [system, code = ''] = [systemOf(coding), coding.code?.trim()];
  if (system === 'metric' && code) return { metric: code.slice(0, 200), coded: true };
  // Senders mislabel LOINC codes, or leave the system out. The shape with its check digit is telling enough.
  return BY_CODE.get(`${system === 'snomed' ? system : 'loinc'} ${code}`) ?? BY_CODE.get(`loinc ${code}`);
}

/** A standard metric where the code or the whole name is one, and otherwise an open-ended one made of the name. */
export function measuredBy(code: Coded, specimen: string | undefined, context: ReadContext): Measured | undefined {
  const names = namesOf(code);
  const [name] = names;
  const elsewhere = [...names, specimen ?? ''].map((words) => cues.otherSpecimen.first(words)).find(Boolean);
  const coded = code.codings.map(byCode).filter((measured) => measured !== undefined);
  const best = coded.find(({ context }) => context) ?? coded[0];
  const isBloodCode = best?.metric === 'glucose' && elsewhere;
  if (best && !isBloodCode) return best;
  if (!name) return undefined;

  const standard = names.map((words) => standardIn(words, context)).find(Boolean);
  if (standard && (!elsewhere || standard === 'uacr')) {
    const timing = cues.fasting.in(name) ? 'fasting' : cues.afterMeal.in(name) ? 'after-meal' : undefined;
    return { metric: standard, ...(timing && { context: timing }) };
  }
  const short = name.replace(/\[[^[\]]{0,40}\]| by [^,]{0,60}$/g, ' ');
  const metric =
    openMetric(elsewhere && !cues.otherSpecimen.in(short) ? `${elsewhere.said} ${short}` : short) || openMetric(name);
  // An open-ended metric must not fall among a standard one's readings.
  return { metric: metricOf(metric) ? `${metric}-other` : metric };
}

export const openMetric = (words: string): string =>
  unlistedTerm(words)
    .key.slice(0, LONGEST_METRIC)
    .replace(/\p{Cs}/gu, '');

function standardIn(name: string, context: ReadContext): string | undefined {
  const mentions = mentionsIn(name, ['measurement'], context);
  const ids = new Set(mentions.map(({ concept }) => concept.id));
  if (ids.size > 1) ids.delete(BLOOD_PRESSURE);
  const [id] = ids;
  if (!id || ids.size > 1 || hasWords(cues.sameTest.blank(besides(name, mentions)))) return undefined;
  return id === BLOOD_PRESSURE || metricOf(id) ? id : undefined;
}
