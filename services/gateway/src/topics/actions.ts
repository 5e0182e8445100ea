import { Inject, Injectable } from '@nestjs/common';
import { v5 as uuidFrom } from 'uuid';
import type { InEventData, InEventType, MessageBody } from '@carethread/contracts';
import { ErasureLedger } from '@carethread/runtime';
import { unlessSubjectIsGone, Store } from '@carethread/store';
import type { SubjectName } from '@carethread/store';
import { recordConsent } from '../consent/record-consent';
import { answerOf } from '../inputs/answers';
import { enrol } from '../inputs/enrolment';
import { eventWrite } from '../inputs/event-write';
import { messageWrite } from '../inputs/message-write';
import { Submissions } from '../inputs/submissions';
import type { Write } from '../inputs/write';
import { correctionWrite, observationsWrite } from '../observations/writes';
import { TENANT_SYSTEMS } from '@carethread/contracts';

const ON_THE_TOPICS =
  'remember: false: Carethread keeps none of this, but the broker holds the message and this reply until their retention ends';

export interface Delivery {
  subject: SubjectName;
  /** The same each time that the event is delivered. */
  id: string;
}

export interface Effect {
  /** What the route that does the same answers. */
  result: object;
  notificationIds?: string[];
  erasureId?: string;
}

type Action<T extends InEventType> = (data: InEventData<T>, delivery: Delivery) => Promise<Effect>;

/** What each type of event does. An action may run again after a crash, and must then add nothing. */
@Injectable()
export class Actions {
  private readonly byType: { [T in InEventType]: Action<T> } = {
    'carethread.enrolment.v1': (data, delivery) => this.enrol(data, delivery),
    'carethread.message.v1': (data, delivery) => this.converse(data, delivery),
    'carethread.observations.v1': (data, delivery) => this.submit(observationsWrite(data), delivery),
    'carethread.correction.v1': ({ readingId, ...change }, delivery) =>
      this.submit(correctionWrite(readingId, change), delivery),
    'carethread.event.v1': (data, delivery) => this.submit(eventWrite(data), delivery),
    'carethread.consent.v1': async (data, { subject, id }) => ({
      result: await recordConsent(this.store, subject, data, TENANT_SYSTEMS, uuidFrom(id, subject.tenantId)),
    }),
    'carethread.erasure.v1': (_data, { subject }) => this.erase(subject),
  };

  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(Submissions) private readonly submissions: Submissions,
    @Inject(ErasureLedger) private readonly ledger: ErasureLedger,
  ) {}

  run<T extends InEventType>(type: T, data: InEventData<T>, delivery: Delivery): Promise<Effect> {
    return this.byType[type](data, delivery);
  }

  private async submit(write: Write, delivery: Delivery, needs?: 'some'): Promise<Effect> {
    const { id } = delivery;
    const subject = { ...delivery.subject, reader: { ...TENANT_SYSTEMS, needs } };
    const { kind, outcome } = await this.submissions.settled(await this.submissions.accept(subject, write, id));
    return { result: answerOf(kind, outcome) as object, notificationIds: outcome.notificationIds ?? [] };
  }

  private async enrol(settings: InEventData<'carethread.enrolment.v1'>, delivery: Delivery): Promise<Effect> {
    const subject = { id: delivery.subject.externalId, ...settings };
    const write = await enrol(this.store, delivery.subject, subject);
    return { ...(write && (await this.submit(write, delivery))), result: subject };
  }

  /** Refusing one that is not to be remembered would not take it off the broker, and could leave a red flag unanswered. */
  private async converse(message: MessageBody, delivery: Delivery): Promise<Effect> {
    const effect = await this.submit(messageWrite(message), delivery, 'some');
    if (message.remember) return effect;
    const { warnings = [] } = effect.result as { warnings?: string[] };
    return { ...effect, result: { ...effect.result, context: undefined, warnings: [...warnings, ON_THE_TOPICS] } };
  }

  /** A subject that is already erased is answered with the receipt of that erasure. */
  private async erase(name: SubjectName): Promise<Effect> {
    const receipt = await this.store.subjects.erase(name).catch(async (error: unknown) => {
      unlessSubjectIsGone(error);
      const { items } = await this.store.erasures.receipts(name.tenantId, { subject: name.externalId, limit: 1 });
      if (!items[0]) throw error;
      return items[0];
    });
    await this.ledger.flush();
    return { result: receipt, erasureId: receipt.id };
  }
}
