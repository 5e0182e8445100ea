import { randomUUID } from 'node:crypto';
import { Inject, Injectable } from '@nestjs/common';
import { Duration } from 'luxon';
import { Timers } from '@carethread/bus';
import type { Timer } from '@carethread/bus';
import { Lexicon } from '@carethread/clinical';
import type { Instant, Notification, Urgency, WorkItem } from '@carethread/contracts';
import { holdsAt } from '@carethread/memory';
import { SETTINGS, SharedMemory } from '@carethread/runtime';
import type { Settings } from '@carethread/runtime';
import { Store } from '@carethread/store';
import type { OpenInput, SubjectRef, SubjectScope } from '@carethread/store';
import { isLate } from '../notification';
import { isMissed } from '../pause';
import { fallenSources, isClinical } from './doubts';
import { sight } from './episodes';
import { sightingsIn } from './sightings';
import { afterWithdrawal } from './withdrawals';
import { alertText, staffText } from './wording';
import { isActive } from '@carethread/contracts';

/** How long each urgency may wait, as a multiple of an emergency's wait. */
const PATIENCE: Record<Urgency, number> = { emergency: 1, urgent: 4, routine: 288, none: 288 };
const MOST_ESCALATIONS = 3;
/** An episode that is still going on is among a subject's latest items. */
const RECENT_ITEMS = 50;

type Draft = Pick<WorkItem, 'kind' | 'urgency' | 'text' | 'causeIds' | 'triggerId' | 'episode'>;

/** Puts red flags and doubts on the staff's worklist, and escalates what nobody answers. */
@Injectable()
export class Desk {
  private readonly timer: Timer;

  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(SharedMemory) private readonly sharedMemory: SharedMemory,
    @Inject(Lexicon) private readonly lexicon: Lexicon,
    @Inject(SETTINGS) private readonly settings: Settings,
    @Inject(Timers) timers: Timers,
  ) {
    this.timer = timers.start({
      service: 'trigger',
      queue: 'escalations',
      dueBy: (limit) => store.agenda.dueBy('worklist', limit),
      run: (due) => this.escalate(due),
    });
  }

  /** Brings the worklist into line with what an input had forgotten or corrected. */
  async withdraw(scope: SubjectScope, { withdrawn, revised = [] }: OpenInput): Promise<void> {
    if (!withdrawn && revised.length === 0) return;
    for (const item of await scope.worklist.latest()) {
      const next = afterWithdrawal(item, withdrawn ?? { forgotten: [], retracted: [] }, scope.subject, revised);
      if (next !== item) await (next ? scope.worklist.save(next) : scope.worklist.erase(item.id));
    }
  }

  /** Raises one alert for each episode of red flags in an input. */
  async alert(scope: SubjectScope, input: OpenInput, now: Instant): Promise<Notification[]> {
    const { subject } = scope;
    const quiet = !input.observations?.length && (input.outcome.reply?.urgency ?? 'none') === 'none';
    if (quiet || input.request.backfill || subject.kind !== 'person' || !isActive(subject)) return [];
    const [{ rules }, { set: memories }] = [await this.sharedMemory.of(scope.shared), await scope.memories.load()];
    const alerts = new Map((await scope.worklist.latest(RECENT_ITEMS)).map((item) => [item.id, item]));
    const revised = new Set<string>();
    const notifications: Notification[] = [];

    for (const sighting of sightingsIn(input, { subject, memories, rules, lexicon: this.lexicon })) {
      const { changed, isNew } = sight([...alerts.values()], sighting);
      for (const item of changed) {
        revised.add(item.id);
        alerts.set(item.id, item);
      }
      if (!isNew) continue;
      const { at, urgency, concerns, readings, causeIds } = sighting;
      const episode = { concerns, metrics: readings.map(({ metric }) => metric), lastSeenAt: at };
      const text = alertText(subject, sighting, isLate(at, now));
      const item = await this.open(
        scope,
        `alert/${input.id}/${at}`,
        { kind: 'alert', urgency, text, causeIds, episode },
        now,
      );
      if (!item) continue;
      alerts.set(item.id, item);
      notifications.push(await this.announce(scope, item, { kind: 'alert', text, occurredAt: at }, now));
    }
    for (const id of revised) await scope.worklist.save(alerts.get(id) as WorkItem);
    return notifications;
  }

  /** A trigger whose source has fallen lapses; a clinical one stays, and goes to review. */
  async checkTriggers(scope: SubjectScope, now: Instant): Promise<void> {
    const resting = (await scope.triggers.list('active')).filter(({ basedOn }) => basedOn.length > 0);
    if (resting.length === 0 || !isActive(scope.subject)) return;
    const { set } = await scope.memories.load();
    for (const trigger of resting) {
      const fallen = fallenSources(trigger, set, now);
      if (fallen.length === 0) continue;
      if (!isClinical(trigger, set, scope.subject)) {
        await scope.triggers.save({ ...trigger, status: 'lapsed', nextAt: undefined });
        continue;
      }
      // The trigger's words could repeat what was forgotten, so they are not copied to staff.
      const text = staffText(
        scope.subject,
        fallen.every((id) => set.get(id)) ? 'trigger' : 'orphan',
        trigger.then.text,
      );
      const review = {
        kind: 'review',
        urgency: 'routine',
        text,
        causeIds: trigger.basedOn,
        triggerId: trigger.id,
      } as const;
      await this.open(scope, `trigger/${trigger.id}/${fallen.length}`, review, now);
    }
  }

  /** Each denial of an allergy that may not remove it goes to review. */
  async checkDisputes(scope: SubjectScope, { utterances }: OpenInput, now: Instant): Promise<void> {
    if (!utterances?.length) return;
    const { set } = await scope.memories.load();
    for (const fact of set.facts().filter((memory) => memory.status === 'disputed' && holdsAt(memory, now))) {
      const denial = fact.evidence.findLast(({ stance }) => stance === 'contradicts');
      const text = staffText(scope.subject, 'dispute', fact.text);
      await this.open(
        scope,
        `dispute/${fact.id}/${denial?.at}`,
        { kind: 'review', urgency: 'routine', text, causeIds: [fact.id] },
        now,
      );
    }
  }

  private escalate(ref: SubjectRef): Promise<void> {
    return this.store.change(ref, async (scope) => {
      const now = new Date().toISOString();
      for (const overdue of await scope.worklist.overdue(now)) {
        if (isMissed(scope.subject, overdue.openedAt, overdue.escalateAt ?? now)) {
          await scope.worklist.save({ ...overdue, escalateAt: undefined });
          continue;
        }
        const escalations = overdue.escalations + 1;
        const item = {
          ...overdue,
          escalations,
          escalateAt: escalations < MOST_ESCALATIONS ? this.deadline(ref, overdue.urgency, now) : undefined,
        };
        await scope.worklist.save(item);
        await this.announce(
          scope,
          item,
          { kind: 'escalation', text: staffText(scope.subject, 'escalation', item.text), occurredAt: now },
          now,
        );
      }
    });
  }

  /** Undefined if this occurrence is on the list already. */
  private async open(
    scope: SubjectScope,
    occurrence: string,
    draft: Draft,
    now: Instant,
  ): Promise<WorkItem | undefined> {
    const escalateAt = this.deadline(scope.ref, draft.urgency, now);
    const item: WorkItem = { ...draft, id: randomUUID(), status: 'open', openedAt: now, escalations: 0, escalateAt };
    return (await scope.worklist.add(occurrence, item)) ? item : undefined;
  }

  private async announce(
    scope: SubjectScope,
    item: WorkItem,
    news: Pick<Notification, 'kind' | 'text' | 'occurredAt'>,
    now: Instant,
  ): Promise<Notification> {
    const { id: workItemId, urgency, causeIds } = item;
    const notification = {
      ...news,
      id: randomUUID(),
      workItemId,
      urgency,
      causeIds,
      firedAt: now,
      late: isLate(news.occurredAt, now),
    };
    await scope.triggers.notify(`${workItemId}/${item.escalations}`, notification);
    await scope.mailbox.emit('alert.raised', { notificationId: notification.id });
    return notification;
  }

  /** An alarm that turns out to have nothing due does no harm, so it is set without waiting for the commit. */
  private deadline(ref: SubjectRef, urgency: Urgency, now: Instant): Instant {
    const wait = Duration.fromISO(this.settings.CARETHREAD_ESCALATE_AFTER).toMillis() * PATIENCE[urgency];
    const dueAt = new Date(Date.parse(now) + wait).toISOString();
    this.timer.set({ ...ref, dueAt });
    return dueAt;
  }
}
