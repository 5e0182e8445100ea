import { Controller, Inject } from '@nestjs/common';
import { OnEvent, Timers } from '@carethread/bus';
import type { Timer } from '@carethread/bus';
import { Lexicon } from '@carethread/clinical';
import type { DomainEvent, Instant, Notification, Outcome, Trigger, TriggerBody } from '@carethread/contracts';
import { redact } from '@carethread/language';
import { Store } from '@carethread/store';
import type { OpenInput, SubjectRef, SubjectScope } from '@carethread/store';
import { metrics } from '@carethread/telemetry';
import { newsIn, tellOfCorrections } from './alerts/corrections';
import { Desk } from './alerts/desk';
import type { Happening } from './evaluate/advance';
import { enrol } from './groups/enrol';
import { eventsHeard, reviseTriggers, schedule, setTriggers } from './intentions/apply';
import { isMissed, passOver } from './pause';
import { play } from './play';
import { isActive } from '@carethread/contracts';

type Settling = DomainEvent<'episode.induced' | 'trigger.requested' | 'memory.consolidated'>;

interface Effect {
  outcome: Outcome;
  /** Those whose alarm may have moved. */
  triggers: Trigger[];
}

function happeningsOf({ id, request, observations = [], revised = [] }: OpenInput): Happening[] {
  if (request.backfill) return [];
  if (request.kind === 'event') return [{ at: request.occurredAt, event: request.type, id }];
  // A corrected reading keeps its id, and may fire what its old value fired too.
  const again = revised.length > 0 ? id : undefined;
  return observations.map((reading) => ({ at: reading.effectiveAt, reading, id: again }));
}

async function react(scope: SubjectScope, input: OpenInput, now: Instant, lexicon: Lexicon): Promise<Effect> {
  await reviseTriggers(scope, input, now);
  const active = isActive(scope.subject) ? await scope.triggers.list('active') : [];
  const happenings = [...happeningsOf(input), ...(await eventsHeard(scope, input, active, lexicon))];
  const triggers: Trigger[] = [];
  const notifications: Notification[] = [];
  for (const trigger of active) {
    const played = await play(scope, trigger, happenings, now);
    triggers.push(played.trigger);
    notifications.push(...played.notifications);
  }
  return { outcome: { notifications }, triggers: [...triggers, ...(await setTriggers(scope, input, now))] };
}

async function create(
  scope: SubjectScope,
  id: string,
  { when, then, once, basedOn, overrides, task }: TriggerBody,
  now: Instant,
): Promise<Effect> {
  const draft: Trigger = {
    id,
    when,
    then: { ...then, text: redact(then.text).text },
    once,
    basedOn,
    overrides,
    task,
    status: 'active',
    armed: true,
    createdAt: now,
  };
  const trigger = await schedule(scope, draft, now);
  return { outcome: { trigger }, triggers: [trigger] };
}

/** Every input ends here, so that whoever waits for it also sees what it fired. */
@Controller()
export class TriggersHandler {
  private readonly timer: Timer;

  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(Desk) private readonly desk: Desk,
    @Inject(Lexicon) private readonly lexicon: Lexicon,
    @Inject(Timers) timers: Timers,
  ) {
    this.timer = timers.start({
      service: 'trigger',
      dueBy: (limit) => store.agenda.dueBy('triggers', limit),
      run: (due) => this.tick(due),
    });
  }

  @OnEvent('trigger', 'episode.induced')
  induced(event: DomainEvent<'episode.induced'>): Promise<void> {
    return this.settle(event);
  }

  @OnEvent('trigger', 'trigger.requested')
  requested(event: DomainEvent<'trigger.requested'>): Promise<void> {
    return this.settle(event);
  }

  @OnEvent('trigger', 'memory.consolidated')
  consolidated(event: DomainEvent<'memory.consolidated'>): Promise<void> {
    return this.settle(event);
  }

  private async settle(event: Settling): Promise<void> {
    const { inputId } = event.data;
    if (!inputId) return;
    const triggers = await this.store.handleOnce('trigger', event, async (scope) => {
      const opened = await scope.inputs.open(inputId);
      if (!opened) return [];
      const input = { ...opened, observations: newsIn(opened) };
      const now = new Date().toISOString();
      await this.desk.withdraw(scope, input);
      await tellOfCorrections(scope, input, now);
      await this.desk.checkTriggers(scope, now);
      const effect = await (input.request.kind === 'trigger'
        ? create(scope, input.id, input.request.trigger, now)
        : react(scope, input, now, this.lexicon));
      const copies = ['enrolment', 'trigger'].includes(input.request.kind) ? await enrol(scope, now) : [];
      const notifications = [...(await this.desk.alert(scope, input, now)), ...(effect.outcome.notifications ?? [])];
      await this.desk.checkDisputes(scope, input, now);
      // Only these two answer with their notifications, and a copy that nobody reads would outlive a "forget".
      // A stranger is not told what the subject's own triggers say.
      const own = notifications.filter(({ kind }) => kind === 'alert' || !input.outcome.plan?.closed);
      const told = ['message', 'event'].includes(input.request.kind) ? own : undefined;
      if (input.request.kind === 'import')
        await scope.imports.stepTaken(input.request.importId, input.id, input.importStep?.concludes);
      await scope.inputs.settle({
        ...input,
        outcome: {
          ...input.outcome,
          ...effect.outcome,
          notifications: told,
          notificationIds: scope.triggers.notified,
        },
      });
      return [...effect.triggers, ...copies];
    });
    this.setAlarms(event, triggers ?? []);
  }

  private async tick(ref: SubjectRef): Promise<void> {
    const triggers = await this.store.change(ref, async (scope) => {
      const now = new Date().toISOString();
      await this.desk.checkTriggers(scope, now);
      const played: Trigger[] = [];
      for (const trigger of await scope.triggers.list('active')) {
        if (!trigger.nextAt || trigger.nextAt > now) continue;
        if (isMissed(scope.subject, trigger.createdAt, trigger.nextAt)) {
          played.push(await passOver(scope, trigger, now));
          continue;
        }
        metrics.triggerLateness.observe((Date.parse(now) - Date.parse(trigger.nextAt)) / 1000);
        played.push((await play(scope, trigger, [{ at: trigger.nextAt, tick: true }], now)).trigger);
      }
      return played;
    });
    this.setAlarms(ref, triggers);
  }

  private setAlarms(ref: SubjectRef, triggers: Trigger[]): void {
    for (const { nextAt } of triggers) if (nextAt) this.timer.set({ ...ref, dueAt: nextAt });
  }
}
