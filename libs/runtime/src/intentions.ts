import { leavesOf } from '@carethread/contracts';
import type { Language, Recall, RecallRequest, Trigger } from '@carethread/contracts';
import { defuse } from '@carethread/memory';

/** Intentions may take no more of a context than this, so that they never crowd out what is known. */
const BUDGET_SHARE = 0.25;
const LABEL: Record<Language, string> = { en: 'Intention: ', zh: '待办提醒：' };

const isFor = ({ task, when }: Trigger, tasks: readonly string[]) =>
  tasks.some(
    (id) => id === task || leavesOf(when).some((leaf) => 'event' in leaf && leaf.event === `task-started:${id}`),
  );

/** Recalls as usual, then adds the active triggers that belong to one of the request's tasks, soonest first. */
export async function recallWithIntentions(
  request: RecallRequest,
  triggers: readonly Trigger[],
  language: Language,
  recall: (request: RecallRequest) => Promise<Recall>,
): Promise<Recall> {
  const intentions = triggers
    .filter((trigger) => isFor(trigger, request.tasks) && (trigger.asked?.at ?? '') <= request.at)
    .sort((a, b) => (a.nextAt ?? '9').localeCompare(b.nextAt ?? '9'))
    .map(({ id, then, asked, when, nextAt }) => ({ id, text: then.text || (asked?.words ?? ''), when, nextAt }));
  if (intentions.length === 0) return recall(request);
  let lines = '';
  for (const { text } of intentions) {
    const longer = `${lines}\n${LABEL[language]}${defuse(text)}`;
    if (longer.length <= request.budgetChars * BUDGET_SHARE) lines = longer;
  }
  const recalled = await recall({ ...request, budgetChars: request.budgetChars - lines.length });
  return { ...recalled, text: `${recalled.text}${lines}`.trimStart(), intentions };
}
