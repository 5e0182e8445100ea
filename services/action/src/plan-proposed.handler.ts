import { Controller, Inject } from '@nestjs/common';
import { OnEvent } from '@carethread/bus';
import { messageOf } from '@carethread/contracts';
import type { DomainEvent } from '@carethread/contracts';
import type { LanguageModel } from '@carethread/models';
import { LANGUAGE_MODEL, mayConsult, Recollection } from '@carethread/runtime';
import { Store } from '@carethread/store';
import { act } from './act';
import { actWithModel } from './llm';

@Controller()
export class PlanProposedHandler {
  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(Recollection) private readonly recollection: Recollection,
    @Inject(LANGUAGE_MODEL) private readonly model: LanguageModel | null,
  ) {}

  @OnEvent('action', 'plan.proposed')
  async handle(event: DomainEvent<'plan.proposed'>): Promise<void> {
    const { input, view, incomplete, overtook, triggers, model } = await this.store.read(event, async (whole) => {
      const input = await whole.inputs.open(event.data.inputId);
      const scope = await whole.within(input?.clearance);
      return {
        input,
        view: await this.recollection.viewOf(scope),
        incomplete: await scope.inputs.anyFailed(),
        overtook: await scope.inputs.queue.hasOvertaken(event.data.inputId),
        triggers: await scope.triggers.list(),
        model: this.model && mayConsult(this.model, scope) ? this.model : null,
      };
    });
    if (!input) return;
    const { plan, context } = input.outcome;
    if (!plan || !context) throw new TypeError('the input holds no plan');
    const { utterance, remember } = messageOf(input);
    const request = {
      ...view,
      utterance,
      remember,
      plan,
      context,
      incomplete,
      overtook,
      triggers,
      backfill: input.request.backfill,
    };
    const reply = await (model ? actWithModel(request, model) : act(request));
    if (model !== this.model) reply.composedBy = 'composer';

    await this.store.handleOnce('action', event, async ({ inputs, mailbox }) => {
      await inputs.save({ ...input, outcome: { ...input.outcome, reply } });
      await mailbox.emit('episode.completed', event.data);
    });
  }
}
