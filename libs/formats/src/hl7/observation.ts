// One OBX segment's status, time and value.
import type { ResultItem } from '../records';
import { codedIn, nameOf } from './scene';
import type { Segment, Value } from './segment';

const STATUS = 11;
const TIME = 14;
const COMPARATORS = ['<', '<=', '>', '>='] as const;
const CODED_TYPES = ['CE', 'CWE', 'CNE', 'CF'];

/** How far a sender that miscounts its fields has moved OBX-11. None of its neighbours takes these letters. */
function shiftOf(obx: Segment): number {
  if (/^[A-Z]$/.test(obx.code(STATUS))) return 0;
  return [-1, 1, -2, 2].find((shift) => /^[FCWDXP]$/.test(obx.code(STATUS + shift))) ?? 0;
}

export const statusOf = (obx: Segment): string => obx.code(STATUS + shiftOf(obx));

export const timeTextOf = (obx: Segment): string => {
  const text = obx.get(TIME + shiftOf(obx));
  return text.length >= 'YYYYMMDD'.length ? text : '';
};

/** SN is comparator, number, separator, number: `>^300`, `^120^/^80`, `^1^:^128`, `^2^+`. */
function structured(value: Value): Pick<ResultItem, 'value' | 'comparator'> {
  const [sign = '', ...figures] = value.components;
  const comparator = COMPARATORS.find((one) => one === sign);
  const [first = '', ...rest] = figures;
  if (comparator && /^[+-]?\d*\.?\d+$/.test(first) && rest.join('') === '') return { value: Number(first), comparator };
  return { value: (sign === '=' ? '' : sign) + figures.join('') };
}

export function valueOf(obx: Segment): Pick<ResultItem, 'value' | 'comparator' | 'unit' | 'unitText'> {
  const type = obx.code(2);
  const values = obx.all(5).filter(({ text }) => text !== '');
  const [only] = values;
  const units = obx.field(6);
  // `10^9/L` is very often sent with its caret unescaped.
  const [unit, unitText] = /^[x*×]?10\^\d/i.test(units.text)
    ? [units.components.slice(0, 2).join('^')]
    : units.components;
  const words = (value: Value) => (CODED_TYPES.includes(type) ? nameOf(codedIn(value)) : value.text);
  const isStructured = only && values.length === 1 && (type === 'SN' || /^(?:[<>]=?|=)?\^[\d.-]/.test(only.raw));
  return {
    ...(isStructured ? structured(only) : { value: values.map(words).join('; ') }),
    unit: unit || unitText || undefined,
    unitText: unitText || undefined,
  };
}
