import { createHash } from 'node:crypto';
import { GoneException, Inject, Injectable } from '@nestjs/common';
import type { InRecord } from '@carethread/bus';
import { RECORD_EVENT } from '@carethread/contracts';
import { Store } from '@carethread/store';
import { AccessLog } from '../access/log/access-log';
import { Actions } from './actions';
import type { Effect } from './actions';
import { BY_TOPIC } from './by-topic';
import type { InEvent } from './in-event';
import { RecordEvents } from './record-events';

const digestOf = (parts: unknown[]) => createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 32);

/** Carries out an event that has not been answered before, unless its subject has been erased since. */
@Injectable()
export class Performer {
  private readonly followed = new Set<string>();

  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(AccessLog) private readonly log: AccessLog,
    @Inject(Actions) private readonly actions: Actions,
    @Inject(RecordEvents) private readonly records: RecordEvents,
  ) {}

  async perform(record: InRecord, event: InEvent): Promise<Effect> {
    const { tenantId } = record;
    await this.admit(record, event);
    const access = { ...BY_TOPIC, tenantId, action: 'change', operation: event.type, subject: event.subject } as const;
    const known = await this.log.record(access);
    const effect = await this.run(record, event);
    // A subject that this event created had no id to be logged under.
    if (!known && event.type === 'carethread.enrolment.v1') await this.log.record(access);
    return effect;
  }

  private async admit({ tenantId, appendedAt }: InRecord, { type, subject }: InEvent): Promise<void> {
    const { topics } = this.store;
    if (!this.followed.has(tenantId)) await topics.follow(tenantId);
    this.followed.add(tenantId);
    if (subject === undefined || type === 'carethread.erasure.v1') return;
    const name = { tenantId, externalId: subject };
    if (await topics.erasedSince(name, appendedAt))
      throw new GoneException('the subject was erased after this event was sent');
    await topics.reserveChanges(name);
  }

  private run(record: InRecord, event: InEvent): Promise<Effect> {
    const { tenantId, partition, offset, appendedAt } = record;
    // By place, since a refused import keeps its name, and the event may be mended and sent again under its id.
    if (event.type === RECORD_EVENT) return this.records.take(record, event, digestOf([partition, offset, appendedAt]));
    const delivery = { subject: { tenantId, externalId: event.subject }, id: digestOf([event.source, event.id]) };
    return this.actions.run(event.type, event.data, delivery);
  }
}
