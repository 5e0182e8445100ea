import type { Observation, Outcome, ReadingChange, Work } from '@carethread/contracts';
import { correctReading } from '@carethread/runtime';
import type { OpenInput, SubjectScope } from '@carethread/store';
import type { Induction } from './decide';

type Settled = Pick<Work, 'revised'> & Required<Pick<Work, 'observations'>> & Pick<Outcome, 'correction'>;

function statusOf(change: ReadingChange | undefined): NonNullable<Outcome['correction']>['status'] {
  if (!change) return 'unknown';
  if (change.accepted > 0 || change.revised.some(({ after }) => after)) return 'corrected';
  return change.revised.length > 0 ? 'retracted' : 'unchanged';
}

/** Of an import's readings, only the recent ones are news. */
const liveIn = ({ live, liveFrom }: NonNullable<Work['importStep']>, said: Observation[]) => [
  ...live,
  ...said.filter(({ effectiveAt }) => liveFrom !== undefined && effectiveAt >= liveFrom),
];

/** Stores the readings of the episodes that were kept. Returns the input's readings that stand, and those that it revised. */
export async function settleReadings(scope: SubjectScope, input: OpenInput, induction: Induction): Promise<Settled> {
  const { request, observations: given = [], revised = [] } = input;
  if (request.kind === 'observations') return { observations: given };
  if (request.kind === 'correction') {
    const change = await correctReading(scope, request.readingId, request.change);
    const correction = { id: request.readingId, status: statusOf(change) };
    return { observations: change?.added ?? [], revised: change?.revised, correction };
  }
  const { put, retractedStatementIds, forgottenStatementIds } = induction;
  const statements = put.flatMap((memory) => (memory.layer === 'L4' ? memory.statements : []));
  const kept = new Set(statements.map(({ id }) => id));
  const added = await scope.observations.add(given.filter(({ id }) => kept.has(id)));
  const retracted = await scope.observations.retract(retractedStatementIds);
  await scope.observations.erase(forgottenStatementIds);
  const standing = added.filter(({ id }) => !retractedStatementIds.includes(id));
  const successorOf = (mistake: string) =>
    standing.find(({ id }) => statements.some((said) => said.id === id && said.replaces === mistake));
  return {
    observations: input.importStep ? liveIn(input.importStep, standing) : standing,
    revised: [...revised, ...retracted.map(({ before }) => ({ before, after: successorOf(before.id) }))],
  };
}
