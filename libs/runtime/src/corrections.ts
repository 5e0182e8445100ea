import type { ReadingChange, ReadingCorrection } from '@carethread/contracts';
import { dailyTotals, dayAround } from '@carethread/memory';
import type { SubjectScope } from '@carethread/store';

/** Undefined if there is no such reading. A corrected total takes the place of all that its day held. */
export async function correctReading(
  { observations, subject }: SubjectScope,
  id: string,
  { to, reason, wholeDay }: ReadingCorrection,
): Promise<ReadingChange | undefined> {
  const anchor = (await observations.history(id)).at(-1);
  if (!anchor) return undefined;
  // A new value does not inherit the old one's "under" or "over".
  const change = to?.value === undefined ? to : { comparator: undefined, ...to };
  if (!wholeDay) return observations.correct(id, { to: change, reason });

  const day = await observations.series(anchor.metric, dayAround(anchor.effectiveAt, subject.timeZone));
  const [{ value, unit, original } = anchor] = dailyTotals(day, subject.timeZone);
  const others = day.flatMap((part) => (part.id === id ? [] : part.id));
  const parts = await observations.retract(others, reason);
  const total = change && { value, unit, original, ...change, dayTotal: true as const };
  const own = await observations.correct(id, { to: total, reason });
  const after = own?.revised[0]?.after;
  return own && { ...own, revised: [...own.revised, ...parts.map(({ before }) => ({ before, after }))] };
}
