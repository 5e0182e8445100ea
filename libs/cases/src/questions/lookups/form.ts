import { canonical } from '../wording/text';
import { distinct } from './chain';

/**
 * Which values an answer gives: `all` without repeats, `sorted`, `each` with repeats, the `first`, the `only` one (and
 * no answer if there are more), or their `count`. The plainest come first, and win ties.
 */
export const PICKS = ['all', 'sorted', 'each', 'first', 'only', 'count'] as const;

export interface CopyForm {
  type: 'copy';
  pick: (typeof PICKS)[number];
  prefix: string;
  /** All that stands between two values, so `, chr` repeats a prefix. */
  separator: string;
  suffix: string;
}

export interface MapForm {
  type: 'map';
  answers: [value: string, answer: string][];
  /** For a value that no verified case had. */
  otherwise?: string;
}

/** How the values at the end of a chain become an answer. */
export type Form = CopyForm | MapForm;

const LONGEST_AFFIX = 40;
const inOrder = new Intl.Collator('en', { numeric: true }).compare;

export const mapKeyOf = (values: string[]): string => distinct(values.map(canonical)).toSorted().join('|');

export function render(form: Form, values: string[]): string | undefined {
  if (values.length === 0) return undefined;
  if (form.type === 'map') {
    const key = mapKeyOf(values);
    return form.answers.find(([value]) => value === key)?.[1] ?? form.otherwise;
  }
  const items = picked(form.pick, values);
  return items.length > 0 ? form.prefix + items.join(form.separator) + form.suffix : undefined;
}

/** The forms that would turn these values into this outcome. */
export function formsGiving(outcome: string, values: string[]): CopyForm[] {
  const text = outcome.toLowerCase();
  const isQuoted = values.length > 0 && text.includes(values[0]!.toLowerCase());
  const picks = isQuoted ? PICKS : values.length > 0 && /\d/.test(text) ? (['count'] as const) : [];
  return picks.flatMap((pick) => {
    const items = picked(pick, values).map((item) => item.toLowerCase());
    const [first, second] = items;
    if (first === undefined) return [];
    const start = wholeAt(text, first, 0);
    const end = text.lastIndexOf(items.at(-1)!) + items.at(-1)!.length;
    if (start < 0) return [];
    const [prefix, suffix] = [outcome.slice(0, start), outcome.slice(end)];
    const after = start + first.length;
    const separator =
      second === undefined ? `${suffix}, ${prefix}` : outcome.slice(after, wholeAt(text, second, after));
    const form: CopyForm = { type: 'copy', pick, prefix, separator, suffix };
    const fits = prefix.length + suffix.length <= LONGEST_AFFIX && render(form, values)?.toLowerCase() === text;
    return fits ? [form] : [];
  });
}

export function describeForm(form: Form): string {
  if (form.type === 'map') return `${form.answers.length} values mapped to answers`;
  const isList = form.pick === 'all' || form.pick === 'sorted' || form.pick === 'each';
  return `${form.pick} as "${form.prefix}…${isList ? `${form.separator}…` : ''}${form.suffix}"`;
}

/** Where the value stands, other than as part of a longer number. */
function wholeAt(text: string, value: string, from: number): number {
  const splitsNumber = (at: number) => /\d\d/.test(text.charAt(at - 1) + text.charAt(at));
  let at = text.indexOf(value, from);
  while (at >= 0 && (splitsNumber(at) || splitsNumber(at + value.length))) at = text.indexOf(value, at + 1);
  return at;
}

function picked(pick: CopyForm['pick'], values: string[]): string[] {
  if (pick === 'each') return values;
  if (pick === 'first') return values.slice(0, 1);
  const all = distinct(values);
  if (pick === 'count') return [String(all.length)];
  if (pick === 'only') return all.length === 1 ? all : [];
  return pick === 'sorted' ? all.toSorted(inOrder) : all;
}
