import { randomUUID } from 'node:crypto';
import type { Instant, Notification, Observation, Work } from '@carethread/contracts';
import type { OpenInput, SubjectScope } from '@carethread/store';
import { correctionText } from './wording';

/** The readings that an input brought, and the values that its corrections put in place of others, however old. */
export function newsIn({ observations = [], revised = [] }: Work): Observation[] {
  if (revised.length === 0) return observations;
  const all = [...observations, ...revised.flatMap(({ after }) => after ?? [])];
  return [...new Map(all.map((reading) => [reading.id, reading])).values()];
}

/** A trigger that was to fire once, and fired on a mistake, has yet to do its job. */
async function reopen({ triggers }: SubjectScope, { triggerId, occurredAt }: Notification): Promise<void> {
  const spent = (await triggers.list('done')).find(({ id }) => id === triggerId);
  if (spent?.once && spent.lastFiredAt === occurredAt) await triggers.save({ ...spent, status: 'active', armed: true });
}

/** Follows each alert or firing that rested on a revised reading with a correction, by the ways that it went itself. */
export async function tellOfCorrections(scope: SubjectScope, input: OpenInput, now: Instant): Promise<void> {
  const { revised = [], request } = input;
  if (revised.length === 0) return;
  const revisions = new Map(revised.map((revision) => [revision.before.id, revision]));
  for (const told of await scope.triggers.notifications()) {
    const own = told.causeIds.flatMap((id) => revisions.get(id) ?? []);
    if (own.length === 0 || told.kind === 'correction' || told.kind === 'escalation') continue;
    if (told.triggerId) await reopen(scope, told);
    if (request.backfill) continue;
    const { triggerId, workItemId, causeIds } = told;
    const item = workItemId === undefined ? undefined : await scope.worklist.get(workItemId);
    const notification: Notification = {
      id: randomUUID(),
      kind: 'correction',
      corrects: told.id,
      triggerId,
      workItemId,
      text: correctionText(scope.subject, own, told.text, item?.episode?.lastSeenAt),
      occurredAt: now,
      firedAt: now,
      late: false,
      causeIds: [...new Set([...causeIds, ...own.flatMap(({ after }) => after?.id ?? [])])],
    };
    if (await scope.triggers.notify(`correction/${told.id}/${input.id}`, notification))
      await scope.mailbox.emit('alert.raised', { notificationId: notification.id });
  }
}
