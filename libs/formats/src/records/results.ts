import { type Metric, metricOf, standardise, unitOf } from '@carethread/clinical';
import type { Quantity } from '@carethread/contracts';
import type { Entry } from '../entry';
import type { ReadContext } from '../reader';
import { nameOf, tidy } from './codes';
import type { ResultItem } from './items';
import { BLOOD_PRESSURE, type Measured, measuredBy, openMetric } from './metrics';
import { recordEntry, skipped, unnamed } from './record';
import { cues, worded } from './wording';

type Numeric = ResultItem & { value: number };

const FIGURE =
  /^(<=|>=|≤|≥|<|>|=)? ?([+-]?(?:\d{1,3}(?:,\d{3})+(?:\.\d+)?|\d{0,15}[.,]?\d{1,15})(?:e[+-]?\d\d?)?) ?(\D.{0,24})?$/i;
const PAIR = /^(\d{2,3}(?:\.\d)?) ?\/ ?(\d{2,3}(?:\.\d)?) ?(\D{0,12})$/;
const COMPARATORS: Record<string, ResultItem['comparator']> = {
  '<': '<',
  '>': '>',
  '<=': '<=',
  '>=': '>=',
  '≤': '<=',
  '≥': '>=',
};
/** "% of total Hb", "mg/dL (calc)", "mg/g creatinine"; but not "mg/dL per minute". */
const REMARK = /(?: ?\([\p{L} .]+\)|(?: |(?<=%))(?!.*\bper\b)[\p{L}][\p{L} .]+|(?: |(?<=%))(?:Hb)?A1c)$/iu;
const NO_VALUE = /^(?:n\/a|nan|null|-{2,3})$/i;
const LONGEST_WORDS = 2_000;

/** A number is a reading. Words are a line of history. */
export function resultEntries(item: ResultItem, context: ReadContext): Entry[] {
  const name = nameOf(item.code);
  if (name && cues.identifying.in(name)) return [skipped(item, 'An address or an identifier is not kept.')];
  const measured = measuredBy(item.code, item.specimen, context);
  if (!measured) return [unnamed(item, 'test')];
  if (typeof item.value === 'number') return readingEntries({ ...item, value: item.value }, measured);

  const words = tidy(item.value, LONGEST_WORDS);
  if (!words || NO_VALUE.test(words)) return [skipped(item, `${name ?? measured.metric} has no value.`)];
  const pair = measured.metric === BLOOD_PRESSURE ? PAIR.exec(words) : null;
  if (pair) {
    return ['systolic', 'diastolic'].flatMap((metric, at) => {
      const part = {
        ...item,
        ref: item.ref && `${item.ref}#${metric}`,
        value: Number(pair[at + 1]),
        unit: pair[3] || item.unit,
      };
      return readingEntries(part, { metric, coded: true });
    });
  }
  const figure = figureIn(words);
  if (figure) return readingEntries({ ...item, ...figure }, measured);
  const line = worded(
    context,
    'result',
    name ?? measured.metric,
    `${words} ${item.unit === '1' ? '' : tidy(item.unit)}`.trim(),
  );
  return [recordEntry(item, context, line)];
}

function figureIn(words: string): Pick<Numeric, 'value' | 'unit' | 'comparator'> | undefined {
  const [, sign = '', digits, unit] = FIGURE.exec(words) ?? [];
  if (!digits || (unit && !unitOf(unit))) return undefined;
  const isGrouped = /^[+-]?[1-9]\d{0,2}(?:,\d{3})+(?:\.|$)/.test(digits);
  const comparator = COMPARATORS[sign];
  return {
    value: Number(digits.replaceAll(',', isGrouped ? '' : '.')),
    ...(unit && { unit }),
    ...(comparator && { comparator }),
  };
}

function readingEntries(item: Numeric, { metric: id, context, coded }: Measured): Entry[] {
  const effectiveAt = item.from ?? item.at;
  if (!Number.isFinite(item.value)) return [skipped(item, `The value of ${id} is not a number.`)];
  if (!effectiveAt) return [skipped(item, `The ${id} reading has no date that can be read.`)];
  const { value, ref, comparator } = item;
  const timing = item.context ?? context;
  const reading = (metric: string, quantity: Quantity, unit: string): Entry => ({
    type: 'reading',
    metric,
    ...quantity,
    original: { value, unit },
    effectiveAt,
    authority: 'record',
    ...(ref && { ref }),
    ...(comparator && { comparator }),
    ...(timing && { context: timing }),
    ...(item.corrects && { corrects: true }),
  });
  const spellings = [item.unit, item.unitText]
    .map((unit) => tidy(unit, 40))
    .filter((unit) => unit && !cues.placeholder.is(unit));
  const [written = ''] = spellings;
  const metric = metricOf(id);
  if (!metric) return [reading(id, { value, unit: written }, written)];

  const stated = spellings
    .map((unit) => ({ unit, accepted: acceptedUnit(metric, unit) }))
    .find(({ accepted }) => accepted);
  const isUnitless = spellings.every((unit) => /^(?:1|\{[^{}]*\})$/.test(unit));
  const unit = stated?.accepted ?? (isUnitless ? onlyUnitFor(metric, value) : undefined);
  if (!unit && isUnitless) return [skipped(item, `The ${id} reading of ${value} has no unit.`)];
  if (!unit) {
    const apart =
      openMetric(`${id} ${written.replace('%', 'percent')}`) + (/[\p{L}\p{N}%]/u.test(written) ? '' : '-other');
    const warning: Entry = {
      type: 'warning',
      text: `${item.place}: "${written}" is not a unit of ${id}, so it is kept as ${apart}.`,
    };
    return [reading(apart, { value, unit: written }, written), ...(coded ? [warning] : [])];
  }
  const quantity = standardise(id, { value, unit });
  if (!comparator && !isPlausible(metric, quantity))
    return [skipped(item, `${value} ${unit} is not a possible ${id}.`)];
  return [reading(id, quantity, stated?.unit ?? '')];
}

/**
 * UCUM's braces hold a remark, which may be all that there is (`{steps}`) or only an aside (`mg/g{creat}`). Laboratories
 * also write theirs in plain words after the unit.
 */
function acceptedUnit({ units }: Metric, spelling: string): string | undefined {
  return [spelling, spelling.replace(/\{[^{}]*\}/g, ''), spelling.replace(REMARK, '')]
    .map((form) => unitOf(form) ?? form)
    .find((unit) => units.includes(unit));
}

const isPlausible = ({ plausible: [least, most] }: Metric, { value }: Quantity): boolean =>
  value >= least && value <= most;

/** With no unit written, the one that can be meant: a pressure of 120 is not in kPa, but a weight of 120 may be pounds. */
function onlyUnitFor(metric: Metric, value: number): string | undefined {
  const possible = metric.units.filter((unit) => isPlausible(metric, standardise(metric.id, { value, unit })));
  const meanings = new Set(possible.map((unit) => standardise(metric.id, { value, unit }).value));
  return meanings.size === 1 ? possible[0] : undefined;
}
