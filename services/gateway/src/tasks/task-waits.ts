import { EventEmitter } from 'node:events';
import { Controller, GatewayTimeoutException, Inject, Injectable } from '@nestjs/common';
import { OnEvent } from '@carethread/bus';
import type { DomainEvent } from '@carethread/contracts';

/** In case an announcement is lost. */
const POLL_MS = 2000;

/** Wakes the requests that wait for a case or a window. */
@Injectable()
export class TaskWaits {
  private readonly heard = new EventEmitter().setMaxListeners(0);

  announce(id: string, admitted = false): void {
    this.heard.emit(id, admitted);
  }

  /**
   * Looks each time that `id` is announced, until `look` finds something. It is told whether the announcement was of an
   * admitted case, which may be all that it needs to know.
   */
  async until<T>(
    id: string,
    { seconds, late, lookFirst = false }: { seconds: number; late: string; lookFirst?: boolean },
    look: (admitted: boolean) => Promise<T | undefined>,
  ): Promise<T> {
    const deadline = Date.now() + 1000 * seconds;
    // Listening starts before each look, so that an announcement during the look is not missed.
    for (let next = this.next(id, lookFirst ? 0 : POLL_MS); Date.now() < deadline;) {
      const admitted = await next.heard;
      next = this.next(id, POLL_MS);
      const found = await look(admitted);
      if (found === undefined) continue;
      next.cancel();
      return found;
    }
    throw new GatewayTimeoutException(late);
  }

  private next(id: string, ms: number) {
    let cancel = () => {};
    const heard = new Promise<boolean>((resolve) => {
      const wake = (admitted = false) => {
        clearTimeout(timer);
        this.heard.off(id, wake);
        resolve(admitted);
      };
      const timer = setTimeout(wake, ms);
      this.heard.on(id, wake);
      cancel = wake;
    });
    return { heard, cancel };
  }
}

@Controller()
export class TaskEventsHandler {
  constructor(@Inject(TaskWaits) private readonly waits: TaskWaits) {}

  @OnEvent('gateway', 'case.settled')
  settled({ data }: DomainEvent<'case.settled'>): void {
    this.waits.announce(data.caseId, data.admitted);
  }

  @OnEvent('gateway', 'procedure.revised')
  revised({ subjectId }: DomainEvent<'procedure.revised'>): void {
    this.waits.announce(subjectId);
  }
}
