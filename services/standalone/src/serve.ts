import { ActionModule } from '@carethread/action';
import { ConsolidationModule } from '@carethread/consolidation';
import { gatewayHttp, GatewayModule } from '@carethread/gateway';
import { InductionModule } from '@carethread/induction';
import { PerceptionModule } from '@carethread/perception';
import { ReasoningModule } from '@carethread/reasoning';
import { launch } from '@carethread/runtime';
import { TriggerModule } from '@carethread/trigger';

const modules = [
  GatewayModule,
  PerceptionModule,
  ReasoningModule,
  ActionModule,
  InductionModule,
  ConsolidationModule,
  TriggerModule,
];

export const serve = (): Promise<void> =>
  launch({ name: 'standalone', modules, embeds: true, whole: true, http: gatewayHttp() });

/** Serves for as long as the command that started it lives, however that ends. A start is never cut short. */
export async function serveParent(): Promise<void> {
  await serve();
  const stop = () => process.emit('SIGTERM', 'SIGTERM');
  if (process.connected) process.once('disconnect', stop);
  else stop();
}
