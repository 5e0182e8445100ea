import { expect, it } from 'vitest';
import { summaryOf } from './statement-spans';

it.each([
  ['select "id" from "inputs" where "id" = $1', 'SELECT', 'inputs'],
  ['insert into "outbox" ("event") values ($1)', 'INSERT', 'outbox'],
  ['\n  update subjects set x = 1', 'UPDATE', 'subjects'],
  [`select 'a rash from penicillin' from memories`, 'SELECT', undefined],
  ['select $$a rash from penicillin$$', 'SELECT', undefined],
  ['commit', 'COMMIT', undefined],
])('names %j by its verb and table alone', (statement, operation, table) => {
  expect(summaryOf(statement)).toEqual({ operation, table });
});
