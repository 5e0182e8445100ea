import { type CaseInput, type FieldValue, type NamedBlock, UnreadableCaseError } from '../case';

export const FIELDS = 'fields/1';
const MOST_FIELDS = 30_000;
const LONGEST_TEXT = 200;
const NUMBER = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d{1,2})?$/i;
const BLANK = /^(?:|\?|n\/a|nan|null)$/;

export function fieldsBlock(fields: NonNullable<CaseInput['fields']>): NamedBlock {
  const entries = Object.entries(fields);
  if (entries.length > MOST_FIELDS) {
    throw new UnreadableCaseError(`The case has ${entries.length} fields, and the limit is ${MOST_FIELDS}.`);
  }
  const block: NamedBlock = { source: FIELDS, names: [], values: [] };
  for (const [name, given] of entries) {
    if (name.length > LONGEST_TEXT) {
      throw new UnreadableCaseError(`The field name "${name.slice(0, 40)}…" is over ${LONGEST_TEXT} characters.`);
    }
    const value = valueOf(name, given);
    if (value === undefined) continue;
    block.names.push(name);
    block.values.push(value);
  }
  return block;
}

/** A number written as text stays text here: whether it is an amount or a code shows only in its whole column. */
function valueOf(name: string, given: FieldValue): number | string | undefined {
  if (given === null) return undefined;
  if (typeof given === 'boolean') return String(given);
  if (typeof given === 'string') {
    const text = given.slice(0, LONGEST_TEXT).normalize('NFKC').trim().toLowerCase();
    return BLANK.test(text) ? undefined : text;
  }
  if (typeof given === 'number' && Number.isFinite(Math.fround(given))) return given;
  throw new UnreadableCaseError(`The field "${name}" must be text, true, false, null or a number within ±3e38.`);
}

/** NaN unless the value is a number, or text that spells one. */
export function amountOf(value: number | string): number {
  const amount = typeof value === 'number' ? value : NUMBER.test(value) ? Number(value) : NaN;
  return Number.isFinite(Math.fround(amount)) ? amount : NaN;
}
