import type { ReadingRevision, Subject, Work, WorkItem } from '@carethread/contracts';
import { alertText, correctionText, staffText } from './wording';

type Withdrawn = NonNullable<Work['withdrawn']>;

/**
 * What becomes of a worklist item when its cause is forgotten or corrected; undefined if it goes. Nobody can take back an
 * emergency by asking for it to be forgotten: the alert stays, and only its reason goes.
 */
export function afterWithdrawal(
  item: WorkItem,
  { forgotten, retracted }: Withdrawn,
  subject: Subject,
  revised: readonly ReadingRevision[] = [],
): WorkItem | undefined {
  const { causeIds, episode, urgency } = item;
  if (causeIds.some((id) => forgotten.includes(id))) {
    if (!episode || item.status === 'resolved') return undefined;
    const concerns = ['withheld'];
    const text = alertText(subject, { urgency, concerns, readings: [] }, false);
    return { ...item, text, note: undefined, causeIds: [], episode: { ...episode, concerns, metrics: [] } };
  }
  const own = revised.filter(({ before }) => causeIds.includes(before.id));
  if (!episode || (own.length === 0 && !causeIds.some((id) => retracted.includes(id)))) return item;
  const text =
    own.length > 0
      ? correctionText(subject, own, item.text, episode.lastSeenAt)
      : staffText(subject, 'corrected', item.text);
  // The text now quotes the new value, so forgetting that must reach it too.
  const causes = [...new Set([...causeIds, ...own.flatMap(({ after }) => after?.id ?? [])])];
  // The episode ends, so that a mistaken value cannot hide a real one that follows.
  return { ...item, text, causeIds: causes, episode: { ...episode, ended: true } };
}
