import type { Claim, Fact, Procedure, Statement } from '@carethread/contracts';
import type { Draft } from '../draft';
import { foldAllergy } from './allergies';
import { foldCondition, foldPregnancy } from './conditions';
import { markConflicts } from './conflicts';
import type { Effects } from './effects';
import { factOf } from './facts';
import { addHistory, isHistory } from './history';
import { foldLifestyle } from './lifestyle';
import { foldMedication } from './medications';
import { foldNote } from './notes';
import { foldProcedures } from './procedures';
import { type Report, reportsOf, type Setting } from './report';
import { endOf, type Period, Timeline } from './timeline';

export type { Effects, Setting };

export interface Folded {
  memory: Fact | Procedure;
  /** Every statement for it, oldest first. */
  supports: Statement[];
}

type ClaimOf<K extends Claim['kind']> = Claim extends infer C
  ? C extends Claim
    ? C['kind'] & K extends never
      ? never
      : C
    : never
  : never;

/** The facts and procedures that follow from the standing statements of a family of keys. Fills in `effects`. */
export function fold(
  draft: Draft,
  family: ReadonlySet<string>,
  { subject, lexicon }: Setting,
  effects: Effects,
): Folded[] {
  const reports = reportsOf(draft, family, subject);
  const only = <K extends Claim['kind']>(...kinds: K[]) =>
    reports.filter(({ statement }) => kinds.some((kind) => kind === statement.kind)) as Report<ClaimOf<K>>[];

  function periodsOf<C extends Claim>(
    own: Report<C>[],
    step: (timeline: Timeline<C>, report: Report<C>) => void,
  ): Period<C>[] {
    const timeline = new Timeline<C>(lexicon, effects);
    for (const report of own) if (!isHistory(report)) step(timeline, report);
    for (const report of own) if (isHistory(report)) addHistory(timeline, report);
    return timeline.periods;
  }

  const regimens = periodsOf(only('medication'), foldMedication);
  markConflicts(regimens, only('medication'));
  const periods = withoutInstants(
    [
      ...periodsOf(only('allergy', 'no-allergies'), foldAllergy),
      ...regimens,
      ...periodsOf(only('condition'), foldCondition),
      ...periodsOf(only('pregnancy'), foldPregnancy),
      ...periodsOf(only('constraint', 'preference', 'goal', 'routine'), foldLifestyle),
      ...periodsOf(only('note'), foldNote),
    ],
    effects,
  );
  for (const period of periods) markPredating(period, effects);
  return [
    ...periods.map((period) => ({
      memory: factOf(period, subject),
      supports: period.supports.map(({ statement }) => statement),
    })),
    ...foldProcedures(only('outcome'), subject, effects),
  ];
}

/** A period that ends as it begins was a step in one telling. Its statements count for the period that came of it. */
function withoutInstants(periods: readonly Period[], effects: Effects): Period[] {
  const isInstant = (period: Period) => period.from === endOf(period);
  const heirs = new Map<string, Period | undefined>();
  // Latest first, so that a successor's own heir is already known.
  for (const period of periods.toReversed()) {
    const { end } = period;
    if (end?.successor && heirs.has(end.successor.id)) end.successor = heirs.get(end.successor.id);
    if (!isInstant(period)) continue;
    heirs.set(period.id, end?.successor);
    end?.successor?.supports.push(...period.supports);
    for (const { statement } of [...period.supports, ...period.denials, ...(end ? [end.by] : [])]) {
      const effect = effects.get(statement.id);
      if (effect?.memoryId !== period.id) continue;
      if (end?.successor) effects.set(statement.id, { ...effect, memoryId: end.successor.id });
      else effects.delete(statement.id);
    }
  }
  return periods.filter((period) => !isInstant(period));
}

/** An input's statement can only open a period that another episode has already ended by being late news. */
function markPredating({ id, supports, end }: Period, effects: Effects): void {
  for (const report of supports) {
    const isLate = report.statement.past ? isHistory(report) : end !== undefined && end.by.episode !== report.episode;
    if (isLate) effects.set(report.statement.id, { action: 'predate', memoryId: id });
  }
}
