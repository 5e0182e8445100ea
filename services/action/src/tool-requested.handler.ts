import { Controller, Inject } from '@nestjs/common';
import type { OnModuleInit } from '@nestjs/common';
import { OnEvent } from '@carethread/bus';
import type { DomainEvent } from '@carethread/contracts';
import { Recollection } from '@carethread/runtime';
import { Store } from '@carethread/store';
import { voiceOf } from './compose';
import { callDirectly, catalogue } from './tools/direct-call';

const INCOMPLETE = 'an earlier input of this subject failed, so memory may be incomplete';

/** A direct call changes no memory and can fire no trigger, so it is settled here. */
@Controller()
export class ToolRequestedHandler implements OnModuleInit {
  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(Recollection) private readonly recollection: Recollection,
  ) {}

  onModuleInit(): Promise<void> {
    return this.store.tools.publish(catalogue());
  }

  @OnEvent('action', 'tool.requested')
  async handle(event: DomainEvent<'tool.requested'>): Promise<void> {
    const { input, view, incomplete } = await this.store.read(event, async (scope) => {
      const input = await scope.inputs.open(event.data.inputId);
      const view = await this.recollection.viewOf(await scope.within(input?.clearance));
      return { input, view, incomplete: await scope.inputs.anyFailed() };
    });
    if (input?.request.kind !== 'tool') return;
    const { request } = input;
    const context = { ...view, at: request.at, voice: voiceOf(view.subject, request.at) };
    const tool = await callDirectly(request.tool, request.input, context);
    const outcome = { tool, warnings: incomplete ? [INCOMPLETE] : undefined };
    await this.store.handleOnce('action', event, ({ inputs }) => inputs.settle({ ...input, outcome }));
  }
}
