import type { Claim } from '@carethread/contracts';
import type { Report } from './report';
import { claimOf, endOf, type Timeline } from './timeline';

export const isEnding = ({ statement }: Report): boolean =>
  (statement.kind === 'medication' && statement.change === 'stopped') ||
  ('status' in statement && statement.status !== 'active') ||
  ('ended' in statement && statement.ended === true);

/** Told as over and done with. An allergy never is, and an ending with a date takes its place among the rest. */
export function isHistory(report: Report): boolean {
  const { statement, at, saidAt } = report;
  return statement.past === true && statement.kind !== 'allergy' && !(isEnding(report) && at < saidAt);
}

/** History with both of its dates becomes a closed period, in time that no other period of its key claims. */
export function addHistory<C extends Claim>(timeline: Timeline<C>, report: Report<C>): void {
  const { statement, key, at, saidAt } = report;
  if (statement.mood !== 'asserted' || isEnding(report) || !statement.validTo || at >= saidAt) return;
  const others = timeline.periods.filter((period) => period.key === key && (endOf(period) ?? '~') > at);
  const [until = at] = [statement.validTo, saidAt, ...others.map(({ from }) => from)].sort();
  if (until > at) timeline.open(report, claimOf(statement), { at: until, stated: true });
}
