import { hasCue } from '../cues';
import { daysAfter } from './days';
import type { Report } from './report';
import type { Period } from './timeline';

/** When a state lapses after this report: as stated, or after its usual length counted from the latest mention. */
export function lapseAfter({ statement, at }: Report, usualDays: number | undefined, period?: Period): Period['lapse'] {
  if (statement.validTo && statement.validTo > at) return { at: statement.validTo, stated: true };
  if (statement.ongoing || hasCue(statement.evidence, 'lasting')) return undefined;
  if (period && (!period.lapse || period.lapse.stated)) return period.lapse;
  return usualDays === undefined ? period?.lapse : { at: daysAfter(at, usualDays), stated: false };
}

/** Whether a denial only tells of a quiet spell ("no migraine this week"). */
export const isLull = ({ statement }: Report): boolean =>
  hasCue(statement.evidence, 'lull') && !hasCue(statement.evidence, 'final');
