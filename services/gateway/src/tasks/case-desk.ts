import {
  BadRequestException,
  ConflictException,
  GoneException,
  Inject,
  Injectable,
  InternalServerErrorException,
  NotFoundException,
  UnprocessableEntityException,
} from '@nestjs/common';
import { misfitOf, unknownLabelOf } from '@carethread/contracts';
import type { CaseBody, CaseContent } from '@carethread/contracts';
import { SETTINGS } from '@carethread/runtime';
import type { Settings } from '@carethread/runtime';
import { IdConflictError, mayLearnFrom, Store, WithheldError } from '@carethread/store';
import type { Caller, Holder, StoredCase, TaskName, TaskScope } from '@carethread/store';
import { RefusedError } from '../access/refusal';
import { isOpenTo, reaches, viewOf } from './case-view';
import type { CaseView } from './case-view';
import { TaskWaits } from './task-waits';

const WAIT = {
  seconds: 120,
  late: 'the case is stored, but was not processed within 120 s: send it again to go on waiting',
};
const RETRY_AFTER_SECONDS = 5;

/** A case that is durable, and on its way through the services. */
export interface Taken {
  /** The store's id. */
  id: string;
  /** It may have settled already. */
  repeat: boolean;
}

export async function caseNamed({ cases }: TaskScope, caller: Caller, name: string, part?: 'content') {
  const found = await cases.get('name', name, part);
  if (!found || !reaches(caller, found.holder)) throw new NotFoundException('the task has no such case');
  return found;
}

export function requireConsent(caller: Caller, holder: Holder): void {
  if (isOpenTo(caller, holder)) return;
  const purpose = mayLearnFrom(holder) ? caller.purpose : 'research';
  throw new WithheldError('consent', `the subject has not consented to the use of their whole record for ${purpose}`);
}

function isRepeat(first: StoredCase | undefined, holder: Holder, content: CaseContent): first is StoredCase {
  const digestOf = holder.cipher.digester();
  return first?.holder.id === holder.id && digestOf(first.content) === digestOf(content);
}

/** Takes cases and their outcomes in, and waits for the services. */
@Injectable()
export class CaseDesk {
  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(TaskWaits) private readonly waits: TaskWaits,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  /** A sender who does not wait is held to the limit of waiting inputs. */
  take(task: TaskName, caller: Caller, body: CaseBody, waits: boolean): Promise<Taken> {
    const { id: name, subject, backfill: _backfill, ...content } = body;
    return this.store.tasks.change(task, async (scope) => {
      const misfit = misfitOf(scope.task, content);
      if (misfit) throw new BadRequestException(misfit);
      const holder = await scope.steps.holderFor(subject);
      requireConsent(caller, holder);
      const id = await scope.steps.receive(name, holder, content);
      if (id && !waits) await this.requireRoom(scope);
      if (id) return { id, repeat: false };
      const first = await scope.cases.get('name', name, 'content');
      if (!isRepeat(first, holder, content)) throw new IdConflictError(name);
      await scope.steps.nudge(first);
      return { id: first.id, repeat: true };
    });
  }

  /** Resolves once the case is learned from. Nothing of it need be read back. */
  async learned(task: TaskName, { id, repeat }: Taken): Promise<void> {
    await this.waits.until(id, { ...WAIT, lookFirst: repeat }, async (admitted) =>
      admitted ? true : this.settled(task, id, () => Promise.resolve(true)),
    );
  }

  shown(task: TaskName, caller: Caller, { id, repeat }: Taken): Promise<CaseView> {
    return this.waits.until(id, { ...WAIT, lookFirst: repeat }, () =>
      this.settled(task, id, (scope, found) => viewOf(scope, caller, [found])),
    );
  }

  async verify(task: TaskName, caller: Caller, name: string, outcome: string): Promise<CaseView> {
    const { id, view } = await this.store.tasks.change(task, async (scope) => {
      const found = await caseNamed(scope, caller, name);
      const unknown = unknownLabelOf(scope.task, outcome);
      if (unknown) throw new BadRequestException(unknown);
      requireConsent(caller, found.holder);
      if (!found.admitted || found.step === 'received')
        throw new ConflictException(
          `the case ${found.step === 'refused' ? 'was refused' : 'is still being processed'}`,
        );
      const { verdict, hasSettled } = await scope.steps.verify(found, outcome);
      return { id: found.id, view: hasSettled && (await viewOf(scope, caller, [{ ...found, verdict }])) };
    });
    return view || this.shown(task, caller, { id, repeat: false });
  }

  /** Undefined while it is on its way. A refusal is thrown, and the last of the case deleted. */
  private async settled<T>(task: TaskName, id: string, use: (scope: TaskScope, found: StoredCase) => Promise<T>) {
    const { found, result } = await this.store.tasks.read(task, async (scope) => {
      const found = await scope.cases.get('id', id);
      return { found, result: found?.step === null ? await use(scope, found) : undefined };
    });
    if (!found)
      throw new GoneException('the case was erased, or refused to an earlier sender, while this request waited');
    if (!found.refusal) return result;
    await this.store.tasks.change(task, ({ steps }) => steps.dropRefused(found.name));
    const { cause, detail } = found.refusal;
    throw cause === 'unreadable' ? new UnprocessableEntityException(detail) : new InternalServerErrorException(detail);
  }

  private async requireRoom({ cases }: TaskScope): Promise<void> {
    const limit = this.settings.CARETHREAD_SUBJECT_WAITING_INPUTS;
    if ((await cases.waiting()) <= limit) return;
    const detail = `this task is at its limit of ${limit} waiting cases: nothing was stored, so send it again later`;
    throw new RefusedError({ reason: 'limit', detail, retryAfterSeconds: RETRY_AFTER_SECONDS });
  }
}
