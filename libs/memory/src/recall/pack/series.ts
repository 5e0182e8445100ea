import { converterTo, type Lexicon, metricOf, unitOf } from '@carethread/clinical';
import type { Observation, ReadSeries } from '@carethread/contracts';
import { countOf, meanOf, sharesOf, usualTargetOf } from '../../series';
import type { Question } from '../question/question';
import { DAY_MS } from '../tuning';
import { fill, type Labels, WORDING } from '../words/wording';
import { dateOf, defuse } from './line';

export interface SeriesSummary {
  id: string;
  heading: string;
  text: string;
  sourceIds: string[];
}

const MOST_SERIES = 3;
/** From this many readings on, the line also gives their mean and, for glucose, the time in range. */
const SUMMARISED = 24;

/** Rounds only the fraction: 1,234,567 is not shown as 1,234,570, nor 0.002 as 0. */
const toFigures = (value: number, figures: number): number =>
  Math.abs(value) >= 10 ** figures ? Math.round(value) : Number(value.toPrecision(figures));

/** One line for each metric that the question names: its first, latest, highest and lowest value in the period. */
export async function summariseSeries(
  question: Question,
  lexicon: Lexicon,
  read: ReadSeries,
): Promise<SeriesSummary[]> {
  const { period, now, mentions, entities, language, cues } = question;
  // In "from my first reading to Easter", the day is where the series ends.
  const endOnly = period && cues.has('first') && period.to - period.from < 8 * DAY_MS;
  const range = {
    from: period && !endOnly ? new Date(period.from).toISOString() : undefined,
    to: new Date(Math.min(now, period?.to ?? now)).toISOString(),
  };
  const named = mentions.flatMap(({ concept }) => (concept.kind === 'measurement' ? concept.id : []));
  const summaries: SeriesSummary[] = [];
  for (const metric of [...new Set([...named, ...entities])].slice(0, 2 * MOST_SERIES)) {
    const paired = metric === 'blood-pressure';
    const readings = await read(paired ? 'systolic' : metric, range);
    if (readings.length === 0) continue;
    const name = lexicon.get(metric, 'measurement')?.name[language] ?? metricOf(metric)?.name[language] ?? metric;
    summaries.push(summarise(metric, name, readings, paired ? await read('diastolic', range) : [], question));
  }
  return summaries.slice(0, MOST_SERIES);
}

function summarise(
  metric: string,
  name: string,
  all: Observation[],
  partners: Observation[],
  question: Question,
): SeriesSummary {
  const { labels } = WORDING[question.language];
  const context = (['fasting', 'after-meal'] as const).find(
    (one) => question.cues.has(one) && all.some((reading) => reading.context === one),
  );
  const readings = context ? all.filter((reading) => reading.context === context) : all;
  const points = {
    first: readings[0],
    latest: readings.at(-1),
    highest: readings.reduce((best, reading) => (reading.value > best.value ? reading : best)),
    lowest: readings.reduce((best, reading) => (reading.value < best.value ? reading : best)),
  };
  const roles = new Map<Observation, string[]>();
  for (const [role, reading] of Object.entries(readings.length > 1 ? points : { latest: points.latest })) {
    if (reading) roles.set(reading, [...(roles.get(reading) ?? []), labels[role as keyof typeof points]]);
  }

  const valueOf = (reading: Observation): string => {
    const together = ({ effectiveAt, sourceId }: Observation) =>
      effectiveAt === reading.effectiveAt && sourceId === reading.sourceId;
    const partner = partners.filter(together)[all.filter(together).indexOf(reading)];
    const values = (partner ? [reading, partner] : [reading]).map(({ original }) => toFigures(original.value, 6));
    return `${reading.comparator ?? ''}${values.join('/')} ${reading.original.unit}`.trim();
  };
  const heading = [
    name,
    context && labels[context],
    readings.length > 1 && fill(labels.readings, { count: countOf(readings) }),
  ];
  const parts = [...roles].map(([reading, names]) =>
    fill(labels.point, {
      roles: names.join(labels.comma),
      value: valueOf(reading),
      date: dateOf(reading.effectiveAt, question.subject),
    }),
  );
  if (countOf(readings) >= SUMMARISED && partners.length === 0) parts.push(...figuresOf(readings, labels));
  const change = question.cues.has('change') && partners.length === 0 ? changeOver(readings) : undefined;
  if (change) parts.push(fill(labels.change, { value: change }));
  return {
    id: `series:${metric}`,
    heading: `[${defuse(heading.filter(Boolean).join(labels.comma))}] `,
    text: defuse(parts.join(labels.semicolon)),
    sourceIds: [...new Set([...roles.keys()].flatMap(({ sourceId }) => sourceId ?? []))],
  };
}

/** In the unit of the latest reading, like the values beside them. */
function figuresOf(readings: readonly Observation[], labels: Labels): string[] {
  const { metric, unit: standard, original } = readings.at(-1) as Observation;
  const given = unitOf(original.unit) ?? original.unit;
  const unit = metricOf(metric)?.units.includes(given) ? given : standard;
  const convert = converterTo(metric, unit);
  const mean = fill(labels.mean, { value: `${toFigures(convert(meanOf(readings)), 4)} ${unit}`.trim() });
  const target = metric === 'glucose' ? usualTargetOf(metric) : undefined;
  if (!target) return [mean];
  const range = `${[target.low, target.high].map((bound = 0) => Number(convert(bound).toFixed(1))).join('–')} ${unit}`;
  return [mean, fill(labels['in-range'], { within: sharesOf(readings, target).within, range })];
}

/** From the first reading to the latest, in the person's unit if both were given in it. */
function changeOver(readings: readonly Observation[]): string | undefined {
  const [first, latest] = [readings[0], readings.at(-1)];
  if (!first || !latest || first === latest || first.comparator || latest.comparator) return undefined;
  const [from, to] = first.original.unit === latest.original.unit ? [first.original, latest.original] : [first, latest];
  const difference = toFigures(to.value - from.value, 4);
  return `${difference > 0 ? '+' : ''}${difference} ${to.unit}`;
}
