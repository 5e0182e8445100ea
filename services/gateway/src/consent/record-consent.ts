import { randomUUID } from 'node:crypto';
import type { Consent, ConsentBody, Requester } from '@carethread/contracts';
import type { Store, SubjectName } from '@carethread/store';
import { now } from '../routes/presentation';

/** A transport that may deliver it twice gives an id, so that a repeat cannot overturn a later decision. */
export function recordConsent(
  store: Store,
  { tenantId, externalId }: SubjectName,
  body: ConsentBody,
  { principal, role }: Pick<Requester, 'principal' | 'role'>,
  id: string = randomUUID(),
): Promise<Consent> {
  return store.change({ tenantId, externalId }, async ({ permits }) => {
    const first = (await permits.all()).find((permit) => permit.id === id);
    if (first?.kind === 'consent') return first;
    const consent: Consent = { id, kind: 'consent', ...body, at: now(), by: { principal, role } };
    await permits.add(consent);
    return consent;
  });
}
