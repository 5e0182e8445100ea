import { randomUUID } from 'node:crypto';
import {
  GatewayTimeoutException,
  GoneException,
  Inject,
  Injectable,
  InternalServerErrorException,
} from '@nestjs/common';
import type { InputKind, Outcome } from '@carethread/contracts';
import { precedenceOf, Store } from '@carethread/store';
import type { InputState, SubjectAddress, SubjectRef, SubjectScope } from '@carethread/store';
import { Admission } from './admission';
import { answerOf } from './answers';
import { Settlements } from './settlements';
import type { Write } from './write';

/** In case an announcement is lost. It grows, or a long queue of callers would slow down what they are waiting for. */
const POLL_MS = { first: 1000, longest: 5000 };
const WAIT_LIMIT_MS = 120_000;

/** A write that is durable, and has its place in the subject's queue. */
export interface Accepted {
  ref: SubjectRef;
  /** The input's id. */
  id: string;
  /** It had been accepted before, and nothing was added. */
  repeat: boolean;
}

/** The input that the write, or this delivery of it, was first stored as. */
async function firstUse({ callerIds }: SubjectScope, { claim }: Write, inputId: string, deliveryId?: string) {
  for (const { namespace, id, body } of [claim ?? [], { namespace: 'delivery', id: deliveryId, body: null }].flat()) {
    const [first] = id === undefined ? [] : await callerIds.claim(namespace, [{ id, body }], inputId);
    if (first) return first;
  }
  return undefined;
}

/** The one way in for writes, by any protocol. `problemOf` turns what it throws into a status and a cause. */
@Injectable()
export class Submissions {
  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(Settlements) private readonly settlements: Settlements,
    @Inject(Admission) private readonly admission: Admission,
  ) {}

  /** Resolves once the write's effects can be read, with the body that its route answers with. */
  async submit(subject: SubjectAddress, write: Write, deliveryId?: string): Promise<unknown> {
    const { kind, outcome } = await this.settled(await this.accept(subject, write, deliveryId));
    return answerOf(kind, outcome);
  }

  /** Resolves once the write is durable. A transport that may deliver it twice gives its own id for it. */
  accept(subject: SubjectAddress, write: Write, deliveryId?: string): Promise<Accepted> {
    return this.store.change(subject, async (scope) => {
      const id = randomUUID();
      const first = await firstUse(scope, write, id, deliveryId);
      if (first) return { ref: scope.ref, id: first, repeat: true };
      const work = await write.work(scope, id);
      const { waits } = await scope.inputs.enqueue(id, work);
      if (waits) await this.admission.admit(scope, precedenceOf(work.request));
      return { ref: scope.ref, id, repeat: false };
    });
  }

  async settled(accepted: Accepted): Promise<{ kind: InputKind; outcome: Outcome }> {
    const state = await this.ended(accepted);
    if (state?.status === 'failed') {
      throw new InternalServerErrorException(
        `input ${accepted.id} could not be processed, and was set aside: an operator can replay it, unless it was not to be remembered`,
      );
    }
    if (!state?.outcome)
      throw new GoneException(
        'this write was stored, but its answer was wiped when the subject asked for something to be forgotten',
      );
    return { kind: state.kind, outcome: state.outcome };
  }

  private async ended({ ref, id, repeat }: Accepted): Promise<InputState | undefined> {
    const deadline = Date.now() + WAIT_LIMIT_MS;
    let pollMs = POLL_MS.first;
    // Listening starts before each look, so that an announcement during the look is not missed.
    for (let hint = this.settlements.next(id, repeat ? 0 : pollMs); Date.now() < deadline;) {
      await hint;
      pollMs = Math.min(1.5 * pollMs, POLL_MS.longest);
      hint = this.settlements.next(id, pollMs);
      const state = await this.store.read(ref, ({ inputs }) => inputs.collect(id));
      if (state?.status !== 'queued' && state?.status !== 'running') return state;
    }
    throw new GatewayTimeoutException(
      `the input is stored, but was not processed within ${WAIT_LIMIT_MS / 1000} s: follow the Location header`,
    );
  }
}
