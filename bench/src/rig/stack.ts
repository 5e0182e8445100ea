import { spawn, type ChildProcess } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { z } from 'zod';
import { connectDatabase } from '@carethread/store';
import { log as ownLog } from '@carethread/telemetry';
import { freePort } from '../../../tools/stack/ports.mjs';
import { ROOT } from '../paths';
import { Broker } from './broker';
import { Client, overHttp } from './client';
import type { Scratch } from './scratch';
import { until } from './until';

export const WORKERS = ['perception', 'reasoning', 'action', 'induction', 'consolidation', 'trigger'];
export const SERVICES = ['gateway', ...WORKERS];

const processes = z.record(z.string(), z.object({ pid: z.number(), port: z.number() }));
const manifestSchema = z.object({
  databaseUrl: z.string(),
  kafkaBrokers: z.string(),
  redisUrl: z.string(),
  servers: processes,
  processes,
});

/** How a process ended, its id, and that of its successor. */
interface Outcome {
  how?: string;
  was?: number;
  pid?: number;
}

type Answer = { id: string; result: Outcome; error?: string };

/** Starts a Node program of the repository on a scratch folder, with its output in that folder's log. */
export async function spawnOn(scratch: Scratch, args: string[], ipc = false) {
  const port = await freePort();
  const log = openSync(scratch.log, 'a');
  const child = spawn(process.execPath, args, {
    cwd: ROOT,
    env: { ...scratch.environment, PORT: String(port) },
    stdio: ['ignore', log, log, ipc ? 'ipc' : 'ignore'],
  });
  closeSync(log);
  const kill = () => void child.kill('SIGTERM');
  process.once('exit', kill);
  const exited = once(child, 'exit').finally(() => process.off('exit', kill));
  const failure = exited.then((): never => {
    throw new Error(`${args[0]} stopped:\n${readFileSync(scratch.log, 'utf8').slice(-1500)}`);
  });
  failure.catch(() => undefined);
  const stop = async () => {
    kill();
    await exited;
  };
  return { child, port, failure, stop };
}

/** The local stack, started for one run. Its own supervisor sends every signal. */
export class Stack {
  readonly client: Client;
  private readonly answers = new EventEmitter();
  private opened?: { database: ReturnType<typeof connectDatabase>; broker: Broker };

  private constructor(
    readonly scratch: Scratch,
    private readonly child: ChildProcess,
    /** Rejects when the stack stops. */
    readonly failure: Promise<never>,
    private readonly end: () => Promise<void>,
  ) {
    child.on('message', (answer: Answer) => this.answers.emit(answer.id, answer));
    const gateways = () => Object.entries(this.manifest.processes).filter(([label]) => label.startsWith('gateway'));
    const ports = () => gateways().map(([, { port }]) => port);
    this.client = new Client(overHttp(ports), scratch.apiKey);
  }

  /** Returns at once, so that the caller can stop a start that is under way. Await `ready` next. */
  static async spawn(scratch: Scratch): Promise<Stack> {
    const { child, failure, stop } = await spawnOn(scratch, ['tools/stack/main.mjs'], true);
    return new Stack(scratch, child, failure, stop);
  }

  async ready(): Promise<void> {
    await this.answerTo('ready');
  }

  get manifest(): z.infer<typeof manifestSchema> {
    return manifestSchema.parse(JSON.parse(readFileSync(join(this.scratch.folder, 'stack', 'stack.json'), 'utf8')));
  }

  /** As its owner. */
  get database() {
    return this.connections.database;
  }

  get broker(): Broker {
    return this.connections.broker;
  }

  order(action: 'kill' | 'add' | 'remove' | 'crash', ...args: [name: string, downMs?: number]): Promise<Outcome> {
    const id = randomUUID();
    this.child.send({ id, action, args });
    return this.answerTo(id);
  }

  async inputsInFlight(): Promise<number> {
    const { rows } = await sql<{ count: number }>`
      select count(*) from inputs where status in ('queued', 'running')`.execute(this.database);
    return rows[0]?.count ?? 0;
  }

  /** Waits until every input has ended, and every event has been sent and handled. */
  async drain(): Promise<void> {
    const outboxIsEmpty = async () => !(await this.database.selectFrom('outbox').select('seq').executeTakeFirst());
    await until('every input has ended', async () => (await this.inputsInFlight()) === 0);
    await until('the outbox is empty', outboxIsEmpty);
    await until('no service lags', async () => (await this.broker.lag(WORKERS)) === 0 && outboxIsEmpty());
  }

  /** How many events a replica has handled since it started. */
  async handledBy(label: string): Promise<number> {
    const send = overHttp(() => [this.manifest.processes[label]?.port ?? []].flat());
    const { text } = await send({ method: 'GET', path: '/metrics', headers: {} });
    const counts = text.matchAll(/^carethread_event_handling_seconds_count\S* (\d+)$/gm);
    return [...counts].reduce((sum, [, count]) => sum + Number(count), 0);
  }

  async stop(): Promise<void> {
    await Promise.allSettled([this.end(), this.opened?.broker.close(), this.opened?.database.destroy()]);
  }

  private get connections() {
    if (this.opened) return this.opened;
    // A lost connection is to be expected here.
    ownLog.level = 'error';
    const { databaseUrl, kafkaBrokers } = this.manifest;
    return (this.opened = { database: connectDatabase(databaseUrl), broker: new Broker(kafkaBrokers) });
  }

  private async answerTo(id: string): Promise<Outcome> {
    const [{ result, error }] = (await Promise.race([once(this.answers, id), this.failure])) as [Answer];
    if (error) throw new Error(error);
    return result;
  }
}
