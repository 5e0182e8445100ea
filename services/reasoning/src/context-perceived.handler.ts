import { randomUUID } from 'node:crypto';
import { Controller, Inject } from '@nestjs/common';
import { OnEvent } from '@carethread/bus';
import { messageOf, rankOf } from '@carethread/contracts';
import type { DomainEvent } from '@carethread/contracts';
import { Recollection } from '@carethread/runtime';
import { Store } from '@carethread/store';
import { makePlan } from './plan';

@Controller()
export class ContextPerceivedHandler {
  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(Recollection) private readonly recollection: Recollection,
  ) {}

  @OnEvent('reasoning', 'context.perceived')
  async handle(event: DomainEvent<'context.perceived'>): Promise<void> {
    const { input, view } = await this.store.read(event, async (scope) => {
      const input = await scope.inputs.open(event.data.inputId);
      return { input, view: await this.recollection.viewOf(await scope.within(input?.clearance)) };
    });
    if (!input) return;
    const message = messageOf(input);
    const { plan, context } = await makePlan({ ...view, ...message });

    await this.store.handleOnce('reasoning', event, async (scope) => {
      const { utterance, remember } = message;
      // What is to be forgotten may be in the backfill that this message overtook. Only a red flag comes before that.
      const forgets = utterance.statements.some(({ kind }) => kind === 'forget');
      if (forgets && rankOf(plan.urgency) < rankOf('urgent') && (await scope.inputs.queue.giveWay(input.id))) return;
      const id = randomUUID();
      await this.recollection.record(scope, {
        id,
        at: utterance.occurredAt,
        verdicts: context.verdicts,
        query: remember ? utterance.text : undefined,
        clearance: input.clearance,
      });
      await scope.inputs.save({
        ...input,
        outcome: { ...input.outcome, plan, context: { ...context, id, verdicts: [] } },
      });
      await scope.mailbox.emit('plan.proposed', event.data);
    });
  }
}
