import { randomUUID } from 'node:crypto';
import type { TaskWindow } from '@carethread/contracts';
import type { TaskState } from '@carethread/store';
import type { Result } from './revise';

export type Ending = Result | 'unchanged' | 'too-few' | 'failed';

const REASONS = {
  unchanged: 'No verified case or reference table has changed since the last revision.',
  'too-few': 'There are too few verified cases to cross-validate, so answers rest on similar cases alone.',
  failed: "The procedure could not be revised: Carethread's log holds the cause.",
};

const percent = (share: number) => `${(100 * share).toFixed(1)}%`;

/** The log of one window. It holds counts and scores, and nothing of any case. */
export function windowOf(basis: TaskState, considered: number, ending: Ending): TaskWindow {
  const cause = basis.requests > basis.requestsMet ? 'request' : 'schedule';
  const frame = { id: randomUUID(), ranAt: new Date().toISOString(), cause, considered } as const;
  if (typeof ending === 'string')
    return { ...frame, log: [{ action: ending === 'failed' ? 'failed' : 'kept', reason: REASONS[ending] }] };
  const { cases, folds, chosen, previous, baseline } = ending.logged.evidence;
  const rivals = [
    previous && `${percent(previous.accuracy)} for the last recipe`,
    baseline && `${percent(baseline.accuracy)} for always giving the commonest outcome`,
  ].filter(Boolean);
  const against = rivals.length > 0 ? `, against ${rivals.join(' and ')}` : '';
  const reason = `Over ${folds} folds of ${cases} verified cases it was right in ${percent(chosen.accuracy)}${against}.`;
  return { ...frame, log: [{ action: 'revised', reason }], revision: basis.revision + 1, ...ending.logged };
}
