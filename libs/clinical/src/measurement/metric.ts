import type { Language, Quantity } from '@carethread/contracts';
import { entriesOf, rowsOf } from '../rows';
import names from '../vocabulary/data/measurements.tsv?raw';
import { parseConcepts } from '../vocabulary/notation';
import table from './metrics.tsv?raw';
import { unitOf } from './unit';

export interface Metric {
  id: string;
  name: Record<Language, string>;
  /** The standard unit. */
  unit: string;
  /** What a living body can show, in the standard unit. It is not the healthy range. */
  plausible: readonly [min: number, max: number];
  /** The accepted units, the standard one first. */
  units: readonly string[];
  /** A total for a day rather than a reading at an instant. */
  daily?: true;
}

export class UnknownUnitError extends Error {
  override readonly name = 'UnknownUnitError';

  constructor(
    readonly metric: string,
    readonly unit: string,
    readonly accepted: readonly string[],
  ) {
    super(`"${unit}" is not a unit of ${metric}. Use one of: ${accepted.join(', ')}.`);
  }
}

interface Conversion {
  factor: number;
  offset: number;
}

const SIGNIFICANT_DIGITS = 6;
const NAMES = new Map(parseConcepts(names).map((concept) => [concept.id, concept.name]));
const METRICS = new Map(rowsOf(table).map((row) => [row[0], parseMetric(row)]));

export function metricOf(id: string): Metric | undefined {
  return METRICS.get(id)?.metric;
}

/** The quantity in the metric's standard unit. Metrics are open-ended, so one that is not known passes through. */
export function standardise(metricId: string, quantity: Quantity): Quantity {
  const entry = METRICS.get(metricId);
  if (!entry) return { value: quantity.value, unit: quantity.unit };
  const { metric, conversions } = entry;
  const conversion = conversions.get(unitOf(quantity.unit) ?? quantity.unit);
  if (!conversion) throw new UnknownUnitError(metricId, quantity.unit, metric.units);
  if (conversion.factor === 1 && conversion.offset === 0) return { value: quantity.value, unit: metric.unit };
  const value = quantity.value * conversion.factor + conversion.offset;
  return { value: Number(value.toPrecision(SIGNIFICANT_DIGITS)), unit: metric.unit };
}

/** From the standard unit to another. Every conversion is a straight line, so two points of `standardise` give it. */
export function converterTo(metric: string, unit: string): (value: number) => number {
  if (!metricOf(metric)?.units.includes(unit)) return (value) => value;
  const [zero = 0, hundred = 100] = [0, 100].map((value) => standardise(metric, { value, unit }).value);
  return (value) => (100 * (value - zero)) / (hundred - zero);
}

function parseMetric([id = '', unit = '', min, max, others, daily]: string[]) {
  const name = NAMES.get(id);
  if (!name) throw new Error(`The metric ${id} has no row in measurements.tsv.`);
  const conversions = new Map<string, Conversion>([[unit, { factor: 1, offset: 0 }]]);
  for (const other of entriesOf(others)) {
    const [otherUnit = '', factor = 1, offset = 0] = other.split(' ');
    conversions.set(otherUnit, { factor: Number(factor), offset: Number(offset) });
  }
  const metric: Metric = {
    id,
    name,
    unit,
    plausible: [Number(min), Number(max)],
    units: [...conversions.keys()],
    ...(daily ? { daily: true as const } : {}),
  };
  return { metric, conversions };
}
