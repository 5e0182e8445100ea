// One OBX segment's status, time and value.
import type { Coded, ResultItem } from '../records';
import { codedIn, nameOf } from './scene';
import type { Segment, Value } from './segment';
import { CODES } from './tables';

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

const deviceCode = (table: Map<string, string>, value: Value) =>
  value.components.map((name) => table.get(name.toUpperCase())).find(Boolean);

/** OBX-3, with the LOINC code for a monitor's own name. */
export function measuredIn(obx: Segment): Coded {
  const coded = codedIn(obx.field(3));
  const code = deviceCode(CODES.deviceTerms, obx.field(3));
  return code ? { ...coded, codings: [...coded.codings, { system: 'LN', code }] } : coded;
}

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
    unit: deviceCode(CODES.deviceUnits, units) ?? (unit || unitText || undefined),
    unitText: unitText || undefined,
  };
}
