import { metricOf, standardise } from '@carethread/clinical';
import { UnreadableFileError } from '../../reader';
import { type Measured, quoted } from '../sample';
import { type CellValue, valueOf, wordIn } from './cell-value';
import { metricBehind } from './headings';
import type { Field } from './row-content';
import type { DataRow } from './rows';
import type { Conventions } from './survey';

export type Value = Pick<Measured, 'metric' | 'value' | 'unit' | 'comparator' | 'context'>;

const MG_PER_MMOL = standardise('glucose', { value: 1, unit: 'mmol/L' }).value;

/** A cell's values, which are two or three for "120/80/64", or the reason that it cannot be read. */
export function valuesOf(field: Field, row: DataRow, conventions: Conventions): Value[] | string {
  const word = wordIn(field.cell);
  if (word === 'blank') return [];
  const metric = metricBehind(field.metric);
  const { vendor } = row.layout;
  const columnUnit = field.unit ?? vendor.units[metric] ?? conventions.units.get(field.heading);
  const { context } = field;
  const outOfRange = (side: string): Value[] => {
    const bound = vendor.bounds[side === 'low' ? 0 : 1];
    const quantity =
      columnUnit === 'mmol/L'
        ? { value: Number((bound / MG_PER_MMOL).toFixed(1)), unit: columnUnit }
        : { value: bound, unit: 'mg/dL' };
    return [{ metric, ...quantity, comparator: side === 'low' ? '<' : '>', context }];
  };
  if (word && metric === 'glucose') return outOfRange(word);

  const isPair = field.metric === 'blood-pressure';
  const reads = (isPair ? field.cell.split(/[/／](?= ?\d)/, 4) : [field.cell]).map((part) =>
    valueOf(part.trim(), metric),
  );
  const metrics = isPair ? ['systolic', 'diastolic', 'heart-rate'] : [metric];
  if (!reads.every((read) => read !== undefined) || reads.length > metrics.length || (isPair && reads.length < 2)) {
    return `${quoted(field.cell)} under ${quoted(field.heading)} is not ${isPair ? 'a blood pressure' : 'a number'}.`;
  }
  const unit = reads.find((read) => read.unit)?.unit ?? columnUnit ?? '';
  return reads.flatMap((read, n): Value[] => {
    const value = numberIn(read, { metric, unit }, conventions) ?? refuse(field, row);
    const { low = [], high = [] } = (metric === 'glucose' && vendor.codes) || {};
    const code = unit === 'mmol/L' ? 1 : 0;
    if (value === low[code] || value === high[code]) return outOfRange(value === low[code] ? 'low' : 'high');
    // Devices write 0 for what they did not measure.
    if (value === 0 && (metric === 'sleep' || (metricOf(metric)?.plausible[0] ?? 0) > 0)) return [];
    return [
      { metric: metrics[n] ?? metric, value, unit: n === 2 ? '/min' : unit, comparator: read.comparator, context },
    ];
  });
}

/** Settles "1,234" by what a body can show, and then by the table's other numbers. */
function numberIn(
  { value, grouped, mark }: CellValue,
  { metric, unit }: { metric: string; unit: string },
  { decimalMark }: Conventions,
): number | undefined {
  if (grouped === undefined) return value;
  if (metric === 'steps') return grouped;
  const known = metricOf(metric);
  const possible = [value, grouped].filter((each) => {
    if (!known?.units.includes(unit)) return true;
    const standard = standardise(metric, { value: each, unit }).value;
    return standard >= known.plausible[0] && standard <= known.plausible[1];
  });
  if (possible.length < 2) return possible[0] ?? value;
  if (!decimalMark) return undefined;
  return mark === decimalMark ? value : grouped;
}

function refuse({ cell }: Field, { place }: DataRow): never {
  throw new UnreadableFileError(
    `The number ${quoted(cell)} (${place}) is ambiguous: decimals or thousands? Drop the separator, or add a decimal.`,
  );
}
