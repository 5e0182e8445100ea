import { Inject, Injectable } from '@nestjs/common';
import type { OnApplicationBootstrap, OnModuleDestroy } from '@nestjs/common';
import { Pump, Transport } from '@carethread/bus';
import { SETTINGS } from '@carethread/runtime';
import type { Settings } from '@carethread/runtime';
import { unlessSubjectIsGone, Store } from '@carethread/store';
import type { SubjectAddress } from '@carethread/store';
import { log } from '@carethread/telemetry';
import { AccessLog } from '../access/log/access-log';
import { BY_TOPIC } from './by-topic';
import { memoryEventsOf, publicEventOf } from './out-events';
import type { Cause } from './out-events';
import { TENANT_SYSTEMS } from '@carethread/contracts';

const SWEEP_MS = 2000;

/** Sends `memory.changed`: at once for a tenant's event, and by a sweep for what a route or a window changed. */
@Injectable()
export class ChangePublisher implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly pump = new Pump('publishing changes to memory', SWEEP_MS, () => this.sweep());

  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(Transport) private readonly transport: Transport,
    @Inject(AccessLog) private readonly accessLog: AccessLog,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  onApplicationBootstrap(): void {
    if (this.settings.CARETHREAD_KAFKA_BROKERS) this.pump.start();
  }

  onModuleDestroy(): Promise<void> {
    return this.pump.stop();
  }

  async publish(address: SubjectAddress, cause: Cause = {}): Promise<void> {
    let disclosed: string | undefined;
    try {
      await this.store.change({ ...address, reader: TENANT_SYSTEMS }, ({ memoryFeed, ref, subject }) =>
        memoryFeed.publish(async (changes) => {
          for (const [part, event] of memoryEventsOf(changes).entries()) {
            const identity = [ref.subjectId, changes.version, part];
            const outgoing = publicEventOf(ref.tenantId, identity, { ...cause, subject: subject.id }, event);
            await this.transport.sendOut(ref.tenantId, outgoing);
            disclosed = subject.id;
          }
        }),
      );
    } catch (error) {
      unlessSubjectIsGone(error);
    } finally {
      const access = { ...BY_TOPIC, action: 'read', operation: 'carethread.memory.changed.v1' } as const;
      if (disclosed) await this.accessLog.record({ ...access, tenantId: address.tenantId, subject: disclosed });
    }
  }

  private async sweep(): Promise<void> {
    if (!this.transport.ready) return;
    const failing = new Set<string>();
    for (const ref of await this.store.topics.subjectsWithChanges()) {
      if (failing.has(ref.tenantId) || !this.transport.ready) continue;
      await this.publish(ref).catch((error: unknown) => {
        failing.add(ref.tenantId);
        log.warn({ tenantId: ref.tenantId, error }, "a tenant's changes to memory were left to the next sweep");
      });
    }
  }
}
