import { ConflictException, Inject, Injectable } from '@nestjs/common';
import { Transport } from '@carethread/bus';
import type { InRecord } from '@carethread/bus';
import { RECORD_EVENT } from '@carethread/contracts';
import { Store } from '@carethread/store';
import type { Receipt } from '@carethread/store';
import { continueTrace, metrics } from '@carethread/telemetry';
import { problemOf } from '../http/problem.filter';
import type { Effect } from './actions';
import { attempt } from './attempts';
import type { Problem } from './attempts';
import { ChangePublisher } from './change-publisher';
import { envelopeOf } from './cloud-event';
import type { Envelope } from './cloud-event';
import { causeOf, contentOf, inEventOf } from './in-event';
import type { InEvent } from './in-event';
import { publicEventOf } from './out-events';
import type { Cause, OutEvent } from './out-events';
import { Performer } from './performer';

/** Sent again at any time, these could bring back an erased subject, or erase one who has returned. */
const isLasting = (event: InEvent) =>
  event.type === RECORD_EVENT
    ? event.options.enrol
    : event.type === 'carethread.enrolment.v1' || event.type === 'carethread.erasure.v1';

const eventReceipt = (event: InEvent, { appendedAt }: InRecord): Receipt => ({
  of: ['event', event.source, event.id],
  content: contentOf(event),
  appendedAt,
  lasting: isLasting(event),
});

/** A rejection is of one record, so that the event can be mended and sent again under its id. */
const rejectionReceipt = ({ partition, offset, appendedAt }: InRecord): Receipt => ({
  of: ['record', partition, offset, appendedAt],
  appendedAt,
});

const answerTo = ({ type }: InEvent, { result, notificationIds }: Effect): OutEvent =>
  type === 'carethread.message.v1'
    ? { type: 'carethread.reply.v1', data: { ...result, notificationIds } }
    : { type: 'carethread.input.accepted.v1', data: { type, result, notificationIds } };

/** Gives each record of an in topic one answer on the out topic. The receipt is written last, so a crash repeats the answer. */
@Injectable()
export class InTopicHandler {
  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(Transport) private readonly transport: Transport,
    @Inject(Performer) private readonly performer: Performer,
    @Inject(ChangePublisher) private readonly changes: ChangePublisher,
  ) {
    transport.receiveWith((record, stopping) => this.receive(record, stopping));
  }

  private async receive(record: InRecord, stopping: AbortSignal): Promise<void> {
    let envelope: Envelope | undefined;
    let event: InEvent;
    try {
      event = inEventOf((envelope = envelopeOf(record)));
    } catch (error) {
      const [answered] = await this.store.topics.answered(record.tenantId, [rejectionReceipt(record)]);
      if (!answered) await this.reject(record, causeOf(envelope?.attributes ?? {}, record.key), problemOf(error));
      return;
    }
    const attributes = { 'carethread.service': 'gateway' };
    return continueTrace(`gateway ${event.type}`, event.traceparent, attributes, () =>
      this.answer(record, event, stopping),
    );
  }

  private async answer(record: InRecord, event: InEvent, stopping: AbortSignal): Promise<void> {
    const { tenantId } = record;
    const receipt = eventReceipt(event, record);
    const [earlier, rejected] = await this.store.topics.answered(tenantId, [receipt, rejectionReceipt(record)]);
    if (earlier === 'same' || rejected) return metrics.publicEvents.inc({ result: 'repeated' });

    const outcome = await attempt(() => {
      if (earlier) throw new ConflictException('id: this source has already used it for a different event');
      return this.performer.perform(record, event);
    }, stopping);
    const cause = causeOf(event, record.key);
    if ('done' in outcome)
      await this.transport.sendOut(tenantId, publicEventOf(tenantId, receipt.of, cause, answerTo(event, outcome.done)));
    if (event.subject !== undefined)
      await this.changes.publish({ tenantId, externalId: event.subject }, 'done' in outcome ? cause : {});
    if ('problem' in outcome) return this.reject(record, cause, outcome.problem);
    await this.store.topics.keep(tenantId, { ...receipt, erasureId: outcome.done.erasureId });
    metrics.publicEvents.inc({ result: 'accepted' });
  }

  private async reject(record: InRecord, cause: Cause, problem: Problem): Promise<void> {
    const { tenantId, partition, offset } = record;
    const receipt = rejectionReceipt(record);
    const rejection: OutEvent = { type: 'carethread.input.rejected.v1', data: { ...problem, partition, offset } };
    await this.transport.sendOut(tenantId, publicEventOf(tenantId, receipt.of, cause, rejection));
    await this.store.topics.keep(tenantId, receipt);
    metrics.publicEvents.inc({ result: 'rejected' });
  }
}
