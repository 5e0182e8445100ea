import { Inject, Injectable, ServiceUnavailableException } from '@nestjs/common';
import { callerId, subjectIdOfSpace, subjectIdOfTask } from '@carethread/contracts';
import { Store } from '@carethread/store';
import type { Access } from '@carethread/store';
import { log } from '@carethread/telemetry';
import { GroupCommit } from './group-commit';

const MOST_PER_COMMIT = 2000;

/** `operation` must be Carethread's own wording, never the caller's. */
export type AccessRecord = Omit<Access, 'emergency' | 'outcome'> &
  Partial<Pick<Access, 'emergency' | 'outcome'>> & { tenantId: string };

/** The log of who read or changed what, for every transport. */
@Injectable()
export class AccessLog {
  private readonly commits: GroupCommit<Access, string | undefined>;

  constructor(@Inject(Store) store: Store) {
    this.commits = new GroupCommit((tenantId, accesses) => store.accessLog.append(tenantId, accesses), MOST_PER_COMMIT);
  }

  /**
   * Resolves once the entry is durable, with the store's id for its subject. Await it before making a change, or
   * answering a read.
   */
  async record({ tenantId, space, task, ...access }: AccessRecord): Promise<string | undefined> {
    const ofSpace = access.subject === undefined ? callerId.safeParse(space).data : undefined;
    const ofTask = access.subject === undefined ? callerId.safeParse(task).data : undefined;
    const marked = ofSpace ? subjectIdOfSpace(ofSpace) : ofTask && subjectIdOfTask(ofTask);
    try {
      return await this.commits.add(tenantId, {
        ...access,
        // An id that no subject can have might fail the look-up, and with it everyone else's entries.
        subject: marked ?? callerId.safeParse(access.subject).data,
        emergency: access.emergency ?? access.purpose === 'emergency',
        outcome: access.outcome ?? (access.reason ? 'refused' : 'allowed'),
      });
    } catch (error) {
      log.error({ error }, 'the access log could not be written');
      throw new ServiceUnavailableException('the access log cannot be written, so this is refused: try again shortly');
    }
  }
}
