import type { Statement, Utterance } from '@carethread/contracts';

const barred = (statement: Statement): Statement =>
  statement.kind === 'forget' ? { ...statement, episodeIds: [], statementIds: undefined, held: true } : statement;

/** Empties each request to forget while a hold stands, so that the reply and induction both go by it. */
export async function underLegalHold(
  utterances: Utterance[],
  holds: () => Promise<{ held: boolean }>,
): Promise<Utterance[]> {
  const asked = utterances.some(({ statements }) => statements.some(({ kind }) => kind === 'forget'));
  if (!asked || !(await holds()).held) return utterances;
  return utterances.map((utterance) => ({ ...utterance, statements: utterance.statements.map(barred) }));
}
