import { Session } from 'node:inspector/promises';
import { fixed, type Table } from '../report/report';

const SHOWN = 10;

function ownerOf({ url, functionName }: { url: string; functionName: string }): string | undefined {
  if (functionName === '(garbage collector)') return 'garbage collection';
  if (functionName === '(program)') return 'Node: event loop';
  if (url.startsWith('node:')) return `Node: ${/^node:(?:internal\/)?([a-z]+)/.exec(url)?.[1]}`;
  return /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(url)?.[1] ?? (url ? "Carethread's own code" : undefined);
}

/** Samples this process during some work, and shares its busy time out by package. Native code counts to its caller. */
export async function profileOf(work: () => Promise<void>): Promise<Table> {
  const session = new Session();
  session.connect();
  await session.post('Profiler.enable');
  await session.post('Profiler.start');
  await work();
  const { nodes } = (await session.post('Profiler.stop')).profile;
  session.disconnect();

  const callers = new Map<number, string>();
  const samples = new Map<string, number>();
  for (const { id, callFrame, hitCount = 0, children = [] } of nodes) {
    const owner = ownerOf(callFrame) ?? callers.get(id) ?? 'other';
    for (const child of children) callers.set(child, owner);
    if (callFrame.functionName !== '(idle)') samples.set(owner, (samples.get(owner) ?? 0) + hitCount);
  }
  const total = [...samples.values()].reduce((a, b) => a + b, 0);
  const rows = [...samples].sort(([, a], [, b]) => b - a).slice(0, SHOWN);
  return {
    title: "Where the handlers' CPU goes",
    rows: [['Code', 'Share'], ...rows.map(([owner, count]) => [owner, `${fixed((100 * count) / total, 0)}%`])],
  };
}
