import { expect, it } from 'vitest';
import { Batcher, partsOf } from './batches';
import type { Content } from './batches';

const [OLD, TODAY] = ['2020-01-01T00:00:00.000Z', '2030-01-01T00:00:00.000Z'];
const pulse = { metric: 'heart-rate', value: 60, unit: '/min', original: { value: 60, unit: '/min' } };
const reading = (effectiveAt: string, ref?: string): Content => ({
  type: 'reading',
  authority: 'device',
  ...pulse,
  effectiveAt,
  ref,
});

it('keeps a reading that may alert for the last batch, with its withdrawal from far later in the file', () => {
  const batcher = new Batcher(TODAY);
  const entries: Content[] = [
    reading(TODAY, 'panel#pulse'),
    ...Array.from({ length: 6000 }, () => reading(OLD)),
    { type: 'withdrawal', ref: 'panel' },
    ...Array.from({ length: 6000 }, () => reading(OLD)),
  ];
  const batches = [...entries.flatMap((entry) => batcher.add(entry) ?? []), ...batcher.rest()];
  const last = batches.toSorted((a, b) => a.position - b.position).at(-1);
  expect(batches.flatMap((batch) => batch.entries)).toHaveLength(entries.length);
  expect(last?.entries.filter(({ ref }) => ref).map(({ type }) => type)).toEqual(['reading', 'withdrawal']);
});

it.each(['Seen in clinic and well. ', '复诊情况良好。', 'x'])(
  'cuts a long note of %j and loses nothing',
  (sentence) => {
    const text = sentence.repeat(20_000 / sentence.length);
    const parts = [...partsOf({ type: 'note', ref: 'letter', at: OLD, text })];
    expect(parts.map((part) => part.text).join('')).toBe(text);
    expect(parts.map(({ ref }) => ref)).toEqual(['letter', 'letter#part 1', 'letter#part 2']);
    expect(parts.every((part) => part.text.trim().endsWith(sentence.trim()))).toBe(true);
  },
);
