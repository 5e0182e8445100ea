import { Controller, Inject } from '@nestjs/common';
import { OnEvent, Timers, Transport } from '@carethread/bus';
import type { Timer } from '@carethread/bus';
import type { DomainEvent } from '@carethread/contracts';
import { allowsWebhook, SETTINGS } from '@carethread/runtime';
import type { Settings } from '@carethread/runtime';
import { Store } from '@carethread/store';
import type { SubjectRef, SubjectScope } from '@carethread/store';
import { log } from '@carethread/telemetry';
import { cloudEventOf } from './cloud-event';
import { postWebhook } from './post-webhook';
import { TENANT_SYSTEMS } from '@carethread/contracts';

/** The wait after each failed attempt. The first outlasts a call's time-out, so that two never overlap. */
const RETRY_SECONDS = [12, 60, 300, 1800, 7200, 28_800];

async function eventFor(scope: SubjectScope, notificationId: string) {
  const { triggers } = await scope.seenBy(TENANT_SYSTEMS);
  const [notification] = await triggers.notifications(notificationId);
  return notification && cloudEventOf(scope, notification);
}

/** Sends each notification to the tenant's out topic and webhooks, at least once. */
@Controller()
export class DeliveryHandler {
  private readonly timer: Timer;

  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(Transport) private readonly transport: Transport,
    @Inject(SETTINGS) private readonly settings: Settings,
    @Inject(Timers) timers: Timers,
  ) {
    this.timer = timers.start({
      service: 'trigger',
      queue: 'webhooks',
      concurrency: 16,
      dueBy: (limit) => store.agenda.dueBy('webhook_calls', limit),
      run: async (due) => {
        while (await this.callNext(due));
      },
    });
  }

  @OnEvent('trigger', 'trigger.fired')
  fired(event: DomainEvent<'trigger.fired'>): Promise<void> {
    return this.deliver(event);
  }

  @OnEvent('trigger', 'alert.raised')
  raised(event: DomainEvent<'alert.raised'>): Promise<void> {
    return this.deliver(event);
  }

  private async deliver(event: DomainEvent<'trigger.fired' | 'alert.raised'>): Promise<void> {
    const dueAt = new Date().toISOString();
    const { outgoing, owed } = await this.store.change(event, async (scope) => {
      const outgoing = await eventFor(scope, event.data.notificationId);
      const owed =
        outgoing &&
        (await scope.mailbox.markHandled('trigger', event.id)) &&
        (await scope.webhookCalls.owe(outgoing.id, dueAt));
      return { outgoing, owed };
    });
    if (owed) this.timer.set({ ...event, dueAt });
    if (outgoing) await this.transport.sendOut(event.tenantId, outgoing);
  }

  /** The retry is booked before the call, so that a crash during it loses nothing. False when nothing is due. */
  private async callNext(ref: SubjectRef): Promise<boolean> {
    const next = await this.store.change(ref, async (scope) => {
      const [call] = await scope.webhookCalls.due(new Date().toISOString());
      if (!call) return undefined;
      const wait = RETRY_SECONDS[call.attempts];
      const retryAt = wait === undefined ? undefined : new Date(Date.now() + wait * 1000).toISOString();
      await scope.webhookCalls.attempt(call, retryAt);
      return {
        call,
        retryAt,
        webhook: await scope.webhooks.get(call.webhook),
        event: await eventFor(scope, call.notificationId),
      };
    });
    if (!next) return false;
    const { call, retryAt, webhook, event } = next;
    const fault =
      webhook &&
      event &&
      (allowsWebhook(this.settings, webhook.url) ? await postWebhook(webhook, event) : 'not on the allow-list');
    if (fault) {
      log.warn(
        { webhook: call.webhook, notificationId: call.notificationId, cause: fault, retryAt },
        'a webhook call failed',
      );
      if (retryAt) this.timer.set({ ...ref, dueAt: retryAt });
    } else {
      await this.store.change(ref, ({ webhookCalls }) => webhookCalls.done(call));
    }
    return true;
  }
}
