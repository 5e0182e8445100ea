import { expect, it } from 'vitest';
import { Lexicon } from '@carethread/clinical';
import { readFile, sourceOf } from '..';

const context = {
  timeZone: 'Asia/Shanghai',
  locale: 'en',
  now: '2026-01-01T00:00:00.000Z',
  lexicon: Lexicon.standard(),
};

async function read(content) {
  const file = await readFile(sourceOf(typeof content === 'string' ? content : JSON.stringify(content)), context);
  const entries = [];
  for await (const entry of file.entries) entries.push(entry);
  return entries;
}

const snake = { id: 'm', memory: 'Likes tea', user_id: 'u', created_at: '2025-03-01T08:00:00Z', updated_at: null };
const camel = { id: 'm', memory: 'Likes tea', userId: 'u', createdAt: '2025-03-01T16:00:00' };

it.each([
  ['results', { results: [snake] }],
  ['a plain list in camel case', [camel]],
  ['a page of the platform', { count: 1, next: null, results: [snake] }],
  ['a list of pages', [{ results: [] }, { results: [snake] }]],
  ['a list of lists', [[snake]]],
  ['memories', { memories: [{ ...snake, created_at: 1740816000 }] }],
  ['lines', `${JSON.stringify(snake)}\n${JSON.stringify(camel)}\n`],
])('reads Mem0 as %s', async (_name, content) => {
  expect(await read(content)).toMatchObject([
    { type: 'patient', identifiers: [{ authority: 'mem0', value: 'u' }] },
    { ref: 'mem0/m', text: 'Likes tea', at: '2025-03-01T08:00:00.000Z', remembered: { authority: 'inferred' } },
  ]);
});

it("reads Mem0's history as periods, and a deletion as a withdrawal", async () => {
  const [january, march] = ['2025-01-01T00:00:00.000Z', '2025-03-01T00:00:00.000Z'];
  const history = [
    { id: 2, memory_id: 'a', new_memory: 'Lives in Leeds', event: 'UPDATE', created_at: january, updated_at: march },
    { id: 1, memory_id: 'a', new_memory: 'Lives in York', event: 'ADD', created_at: january },
    { id: 3, memoryId: 'b', newValue: 'Has a secret', action: 'ADD' },
    { id: 4, memoryId: 'b', newValue: null, action: 'DELETE', isDeleted: 1 },
  ];
  expect(await read(history)).toMatchObject([
    { text: 'Lives in York', at: january, remembered: { replacedAt: march } },
    { text: 'Lives in Leeds', at: march, ref: 'mem0/a' },
    { type: 'withdrawal', ref: 'mem0/b' },
    { type: 'skipped' },
  ]);
});

it('says what it left out of a Mem0 export', async () => {
  const results = [
    { ...snake, expiration_date: '2030-01-31' },
    { ...snake, id: 'x', created_at: 'last week' },
  ];
  expect(await read({ results, next: 'https://example.org/?page=2' })).toMatchObject([
    { type: 'warning' },
    { type: 'skipped', place: 'item 2', reason: 'created_at: is not an ISO 8601 time' },
    { type: 'patient' },
    { remembered: { lapsedAt: '2030-02-01T00:00:00.000Z' } },
  ]);
  await expect(read(JSON.stringify([snake]).slice(0, -3))).rejects.toThrow(/truncated/);
});

const backup = (memory, version = '1.0') => ({
  version,
  banks: [{ config: { name: 'b' }, memories: [{ id: 'm', content: 'Ship on Fridays.', ...memory }] }],
});

it.each([
  [{ decay_condition: 'after:4w' }, { decay: { type: 'after', duration: 'P4W' } }],
  [{ decay_condition: 'when:superseded' }, { decay: { type: 'when-superseded' } }],
  [
    { authority: 'explicit', source: 'planner' },
    { authority: 'subject', name: 'planner' },
  ],
  [{ status: 'decayed', decayed_at: '2025-05-01T00:00:00+00:00' }, { lapsedAt: '2025-05-01T00:00:00.000Z' }],
])('maps %j of Anamnesis', async (memory, remembered) => {
  expect(await read(backup(memory))).toMatchObject([{ ref: 'anamnesis/m', remembered }]);
});

it("takes no clinic's authority from Anamnesis, and no later version", async () => {
  expect(await read(backup({ authority: 'clinician' }))).toMatchObject([
    { type: 'skipped', place: 'bank 1, memory 1' },
  ]);
  await expect(read(backup({}, '2.0'))).rejects.toThrow(/version 1/);
});

it.each(['```json', '// exported today'])(
  "refuses an export behind %s, which must not become a clinic's note",
  async (line) => {
    await expect(read(`${line}\n${JSON.stringify([snake], null, 2)}`)).rejects.toThrow(/malformed.*line 1/);
  },
);
