import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';
import type { Socket } from 'node:net';
import { pipeline } from 'node:stream/promises';
import { Inject, Injectable } from '@nestjs/common';
import type { OnApplicationBootstrap, OnModuleDestroy } from '@nestjs/common';
import { acknowledgement, sourceOf, UnreadableFileError } from '@carethread/formats';
import type { Verdict } from '@carethread/formats';
import { SETTINGS, StartError } from '@carethread/runtime';
import type { Settings } from '@carethread/runtime';
import { Store } from '@carethread/store';
import { log } from '@carethread/telemetry';
import { problemOf } from '../../http/problem.filter';
import { RecordRouter } from '../record-router';
import { type Frame, framed, framesOf } from './frames';

const MESSAGE_BYTES = 4 * 2 ** 20;
const MOST_CONNECTIONS = 64;
const IDLE_MS = 10 * 60_000;

/** Takes HL7 v2 messages for one tenant, each connection's in order, and acknowledges only what is stored. */
@Injectable()
export class MllpListener implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly conversations = new Map<Socket, Promise<void>>();
  // Half open, so that a sender that has said all still gets its answers.
  private readonly server = createServer({ allowHalfOpen: true, keepAlive: true }, (socket) => {
    this.conversations.set(
      socket,
      this.converse(socket).finally(() => this.conversations.delete(socket)),
    );
  });

  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(SETTINGS) private readonly settings: Settings,
    @Inject(RecordRouter) private readonly router: RecordRouter,
  ) {}

  async onApplicationBootstrap(): Promise<void> {
    const { CARETHREAD_MLLP_PORT: port, CARETHREAD_MLLP_HOST: host, CARETHREAD_MLLP_TENANT: tenant } = this.settings;
    if (port === undefined) return;
    if (tenant && !(await this.store.routing.tenant(tenant)))
      throw new StartError('CARETHREAD_MLLP_TENANT: there is no such tenant');
    this.server.maxConnections = MOST_CONNECTIONS;
    await once(this.server.listen(port, host), 'listening').catch((error: Error) => {
      throw new StartError(`CARETHREAD_MLLP_PORT: ${error.message}`);
    });
    this.server.on('error', (error) => log.warn({ error }, 'an MLLP connection could not be taken'));
    log.info({ host, port }, 'listening for MLLP');
  }

  /** A message that goes unanswered is sent again, and then adds nothing. */
  async onModuleDestroy(): Promise<void> {
    if (this.server.listening) this.server.close();
    for (const socket of this.conversations.keys()) socket.destroy();
    await Promise.all(this.conversations.values());
  }

  private async converse(socket: Socket): Promise<void> {
    socket.setTimeout(IDLE_MS, () => socket.destroy());
    try {
      await pipeline(this.answers(socket.iterator({ destroyOnReturn: false })), socket);
    } catch {
      socket.destroy();
    }
  }

  private async *answers(bytes: AsyncIterable<Buffer>): AsyncIterable<Buffer> {
    for await (const frame of framesOf(bytes, MESSAGE_BYTES)) {
      const verdict = await this.take(frame);
      yield framed(acknowledgement(frame.message, verdict, randomBytes(10).toString('hex'), new Date()));
    }
  }

  private async take({ message, tooLarge }: Frame): Promise<Verdict> {
    if (tooLarge) return { code: 'AR', cause: `The message is over the limit of ${MESSAGE_BYTES / 2 ** 20} MB.` };
    if (!/^(?:\xef\xbb\xbf)?\s*(?:MSH|BHS|FHS)/.test(message.toString('latin1', 0, 64)))
      return { code: 'AR', cause: 'The message does not start with an MSH segment.' };
    try {
      const tenantId = await this.store.routing.tenant(this.settings.CARETHREAD_MLLP_TENANT);
      if (!tenantId) return { code: 'AR', cause: "The listener's tenant does not exist." };
      // The frame shows that the last segment is whole.
      const { quarantined } = await this.router.route(tenantId, sourceOf(Buffer.concat([message, Buffer.from('\r')])), {
        sender: { channel: 'mllp' },
      });
      return {
        code: 'AA',
        cause: quarantined > 0 ? 'Stored in quarantine: the patient matches no one subject.' : undefined,
      };
    } catch (error) {
      return error instanceof UnreadableFileError
        ? { code: 'AE', cause: error.message }
        : { code: 'AR', cause: problemOf(error).detail };
    }
  }
}
