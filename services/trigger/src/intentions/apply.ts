import { isDeepStrictEqual } from 'node:util';
import type { Lexicon } from '@carethread/clinical';
import { intentionsOf, leavesOf } from '@carethread/contracts';
import type { Instant, Trigger } from '@carethread/contracts';
import { eventsRaisedBy } from '@carethread/language';
import type { OpenInput, SubjectScope } from '@carethread/store';
import { nextAtOf } from '../evaluate/advance';
import type { Happening } from '../evaluate/advance';
import { worldOf } from '../play';
import { revised, snoozed, triggerOf } from './revise';

/** Stores the trigger with its first due time after `after`. A plain time that has passed is still owed, late. */
export async function schedule(scope: SubjectScope, draft: Trigger, after: Instant): Promise<Trigger> {
  const { when, status } = draft;
  const due = async () => ('at' in when ? when.at : nextAtOf(draft, after, await worldOf(scope, draft, [])));
  const trigger = { ...draft, nextAt: status === 'active' ? await due() : undefined };
  await scope.triggers.save(trigger);
  return trigger;
}

/** Cancels, changes and snoozes. It comes before the input's own readings are played, so that they obey it. */
export async function reviseTriggers(scope: SubjectScope, input: OpenInput, now: Instant): Promise<void> {
  const { request } = input;
  if (request.kind === 'snooze') {
    const trigger = (await scope.triggers.list()).find(({ id }) => id === request.triggerId);
    const open = trigger?.status === 'active' || trigger?.status === 'done';
    input.outcome.trigger = open
      ? await schedule(scope, snoozed(trigger, request.until, request.repeat), now)
      : trigger;
  }
  for (const statement of intentionsOf(input)) {
    for (const trigger of await scope.triggers.list()) {
      const next = revised(trigger, statement);
      if (next) await schedule(scope, next, statement.validFrom);
    }
  }
}

/** It comes after them, so that no trigger fires on the message that sets it. */
export async function setTriggers(scope: SubjectScope, input: OpenInput, now: Instant): Promise<Trigger[]> {
  const [utterance] = input.utterances ?? [];
  const triggers: Trigger[] = [];
  for (const statement of intentionsOf(input)) {
    const draft = utterance && triggerOf(statement, utterance, now);
    // Asking twice is one reminder.
    const isSame = ({ when, then, once, snooze }: Trigger) =>
      !snooze && isDeepStrictEqual([when, then, once], [draft?.when, draft?.then, draft?.once]);
    if (draft && !(await scope.triggers.list('active')).some(isSame))
      triggers.push(await schedule(scope, draft, statement.validFrom));
  }
  return triggers;
}

/** The events that the input's words raise, of those that the triggers wait for. */
export async function eventsHeard(
  { memories }: SubjectScope,
  input: OpenInput,
  triggers: readonly Trigger[],
  lexicon: Lexicon,
): Promise<Happening[]> {
  const awaited = triggers.flatMap(({ when }) => leavesOf(when)).flatMap((leaf) => ('event' in leaf ? leaf.event : []));
  const { request, utterances = [] } = input;
  const kept = request.kind === 'memories' || (request.kind === 'message' && request.remember);
  if (!kept || request.backfill || awaited.length === 0) return [];
  const { set } = await memories.load();
  return eventsRaisedBy(utterances, { lexicon, awaited, turnsUpTo: (upTo, last) => set.episodes({ upTo, last }) });
}
