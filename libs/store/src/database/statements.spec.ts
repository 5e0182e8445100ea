import { describe, expect, it } from 'vitest';
import { isWorthPreparing, sparing, WITH_THE_NEXT } from './statements';

it.each([
  ['select "body" from "triggers" where "subject_id" = $1 order by "seq"', true],
  ['select count(*) from "inputs" where "id" = $1', true],
  ['insert into "outbox" ("producer", "event") values ($1, $2)', true],
  ['insert into "caller_ids" ("id", "digest") values ($1, $2), ($3, $4)', false],
  ['select * from "windows" where "subject_id" = $1', false],
  ['delete from "windows" where "subject_id" = $1 returning *', false],
  ['select "tenant_id" from "windows" where "due_at" <= $1', false],
  ['select seq from outbox limit $1 /* prepared */', true],
])('prepares %s: %s', (statement, prepared) => {
  expect(isWorthPreparing(statement)).toBe(prepared);
});

/** Stands in for a server: it notes what comes in each write, and fails the statements that say so. */
async function session(mostPrepared?) {
  const writes = [];
  const client = {
    connection: { stream: { cork: () => writes.push([]), uncork: () => undefined } },
    query: async ({ text, name }) => {
      writes.at(-1).push(text.split(' ')[0] + (name ? ', prepared' : ''));
      if (text.includes('fails')) throw new Error(text);
      return { rows: [text] };
    },
  };
  return { writes, ...(await sparing({ connect: async () => client }, mostPrepared).connect()) };
}

describe('a statement that travels with the next', () => {
  it('shares its write, and leaves it its own result', async () => {
    const { query, writes } = await session();
    await query(`begin ${WITH_THE_NEXT}`, []);
    expect(await query('select 1', [])).toEqual({ rows: ['select 1'] });
    await query(`update t set a = 1 where "id" = $1 ${WITH_THE_NEXT}`, [1]);
    await query('commit', []);
    expect(writes).toEqual([
      ['begin', 'select'],
      ['update, prepared', 'commit'],
    ]);
  });

  it('fails the next one', async () => {
    const { query } = await session();
    await query(`update fails ${WITH_THE_NEXT}`, []);
    await expect(query('commit', [])).rejects.toThrow('update fails');
  });

  it('lets no write follow a transaction that did not begin', async () => {
    const { query, writes } = await session();
    await query(`begin fails ${WITH_THE_NEXT}`, []);
    await expect(query('delete from t', [])).rejects.toThrow('begin fails');
    expect(writes).toEqual([['begin']]);
  });
});

it('prepares nothing when told not to', async () => {
  const { query, writes } = await session(0);
  await query('select 1 from t where "id" = $1', [1]);
  expect(writes).toEqual([['select']]);
});
