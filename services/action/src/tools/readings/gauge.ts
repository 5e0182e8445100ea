import { converterTo, metricOf, unitOf } from '@carethread/clinical';
import type { Instant, Observation, Quantity } from '@carethread/contracts';
import type { Period } from '../period';
import type { ToolContext } from '../tool';

/** One reading. A blood pressure has two observations, the systolic first. */
export interface Point {
  at: Instant;
  value: number;
  parts: [Observation, ...Observation[]];
}

/** One thing that is measured, with its readings and the means to word them in the unit that the subject uses. */
export interface Gauge {
  metric: string;
  name: string;
  points: Point[];
  /** A value in the standard unit, as the subject would write it. */
  figure: (value: number) => number;
  withUnit: (figures: string | number) => string;
  show: (point: Point) => string;
}

type Naming = Pick<ToolContext, 'lexicon' | 'voice'>;

const PRESSURE = 'blood-pressure';

export const metricName = (metric: string, { lexicon, voice }: Naming) =>
  lexicon.get(metric, 'measurement')?.name[voice.language] ?? metric.replaceAll('-', ' ');

export const rounded = (value: number) => Number(value.toFixed(Math.abs(value) < 1 ? 3 : Math.abs(value) < 5 ? 2 : 1));

const canonical = (unit: string) => unitOf(unit) ?? unit;

export function withUnit(figures: string | number, unit: string, { voice }: Pick<Naming, 'voice'>): string {
  const key = `unit.${canonical(unit)}`;
  return voice.knows(key) ? voice.say(key, { figures }) : `${figures} ${unit}`.trim();
}

function gaugeOf(metric: string, points: Point[], name: string, naming: Naming): Gauge {
  const latest = points.at(-1)?.parts[0];
  const usable = ({ unit }: Quantity) => metricOf(metric)?.units.includes(canonical(unit));
  const unit = latest ? canonical((usable(latest.original) ? latest.original : latest).unit) : '';
  const convert = converterTo(metric, unit);
  const figure = (value: number) => rounded(convert(value));
  // "8.0" was written with its decimal, which a number does not keep.
  const decimal =
    points.some(({ value }) => !Number.isInteger(figure(value))) && points.every(({ value }) => figure(value) < 30);
  const written = ({ original, value, comparator = undefined }: Observation) => {
    const shown = canonical(original.unit) === unit ? Number(original.value.toFixed(3)) : figure(value);
    return `${comparator ?? ''}${decimal && Number.isInteger(shown) ? shown.toFixed(1) : shown}`;
  };
  return {
    metric,
    name,
    points,
    figure,
    withUnit: (figures) => withUnit(figures, unit, naming),
    show: ({ parts }) => withUnit(parts.map(written).join('/'), unit, naming),
  };
}

/** Count and average a series through these, since a point of a thinned one may stand for many readings. */
export const readingsIn = (points: Point[]): Observation[] => points.map(({ parts }) => parts[0]);

const pointOf = (observation: Observation): Point => ({
  at: observation.effectiveAt,
  value: observation.value,
  parts: [observation],
});

function paired(systolic: Observation[], diastolic: Observation[]): Point[] {
  const waiting = new Map<string, Observation[]>();
  const keyOf = ({ effectiveAt, sourceId }: Observation) => `${effectiveAt} ${sourceId}`;
  for (const lower of diastolic) waiting.set(keyOf(lower), [...(waiting.get(keyOf(lower)) ?? []), lower]);
  return systolic.map((upper) => {
    const lower = waiting.get(keyOf(upper))?.shift();
    return { ...pointOf(upper), parts: lower ? [upper, lower] : [upper] };
  });
}

export async function gaugesOf(
  metrics: string[],
  taken: Observation['context'],
  context: ToolContext,
  focus?: Period,
): Promise<Gauge[]> {
  const read = (metric: string) => context.series(metric, { to: context.at, focus });
  const both = metrics.includes(PRESSURE) || (metrics.includes('systolic') && metrics.includes('diastolic'));
  const wanted = new Set(
    metrics.map((metric) => (both && ['systolic', 'diastolic'].includes(metric) ? PRESSURE : metric)),
  );
  return Promise.all(
    [...wanted].map(async (metric) => {
      const name = metricName(metric, context);
      if (metric === PRESSURE)
        return gaugeOf('systolic', paired(await read('systolic'), await read('diastolic')), name, context);
      const all = await read(metric);
      if (metric !== 'glucose' || !taken) return gaugeOf(metric, all.map(pointOf), name, context);
      const labelled = all.filter((observation) => observation.context === taken);
      if (labelled.length > 0)
        return gaugeOf(metric, labelled.map(pointOf), context.voice.say(`taken.${taken}`, { name }), context);
      return gaugeOf(metric, all.filter((observation) => !observation.context).map(pointOf), name, context);
    }),
  );
}
