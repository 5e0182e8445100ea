import { Inject, Injectable } from '@nestjs/common';
import type { Permission, Requester } from '@carethread/contracts';
import { NoSuchSubjectError, unlessSubjectIsGone, Store, WithheldError } from '@carethread/store';
import type { Caller } from '@carethread/store';
import { changesAnything, touchesHealth } from '../access/decide';
import { TRAITS } from '../access/permissions';
import type { Visit } from '../access/visit';
import { readerOf } from './reader';

export function requesterOf(caller: Caller, needs: readonly Permission[], wholeRecord: boolean): Requester {
  const consented = needs.some((need) => TRAITS[need].consented) ? 'some' : undefined;
  return { ...readerOf(caller), changes: changesAnything(needs), needs: wholeRecord ? 'all' : consented };
}

/** What must be settled before a route runs. Everything else is decided in the subject's own transaction, at no cost. */
@Injectable()
export class ConsentCheck {
  constructor(@Inject(Store) private readonly store: Store) {}

  /** Whether the caller is a caregiver with a grant for this. Its list of subjects is narrowed to those who gave one. */
  async isGranted(visit: Visit, reader: Requester, subject: string | undefined): Promise<boolean> {
    const { caller, needs = [] } = visit;
    if (caller.role !== 'caregiver' || !touchesHealth(needs)) return false;
    if (subject === undefined) {
      if (!needs.every((need) => need === 'subjects:read')) return false;
      const grantors = await this.store.consents.grantors(caller.tenantId, reader);
      const subjects = grantors.filter((id) => caller.subjects?.includes(id) ?? true);
      caller.subjects = subjects;
      return subjects.length > 0;
    }
    try {
      await this.store.consents.admit({ tenantId: caller.tenantId, externalId: subject }, { ...reader, needs: 'some' });
      return true;
    } catch (error) {
      // To a caregiver, a subject who does not exist looks like one who has granted nothing.
      if (error instanceof NoSuchSubjectError || error instanceof WithheldError) return false;
      throw error;
    }
  }

  /** Such a route may read by means that know nothing of clearances. A missing subject is left for it to handle. */
  async requireWhole({ tenantId }: Caller, reader: Requester, externalId: string): Promise<void> {
    await this.store.consents.admit({ tenantId, externalId }, reader).catch(unlessSubjectIsGone);
  }
}
