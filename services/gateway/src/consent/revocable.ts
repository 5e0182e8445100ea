// What caregivers' grants and emergency accesses have in common.
import type { CaregiverGrant, EmergencyAccess } from '@carethread/contracts';
import { inForce } from '@carethread/memory';
import type { SubjectScope } from '@carethread/store';
import { found, now } from '../routes/presentation';

type Revocable = CaregiverGrant | EmergencyAccess;

/** A reason is free text, so a restricted caller does not get it. */
export const shownPermit = ({ subject, clearance }: SubjectScope, permit: Revocable) => ({
  ...permit,
  ...(clearance && clearance.principal !== permit.principal && { reason: undefined }),
  inForce: inForce(permit, subject, now()),
});

const ofKind = async ({ permits }: SubjectScope, kind: Revocable['kind']) =>
  (await permits.all()).filter((permit): permit is Revocable => permit.kind === kind);

/** Newest first, with those that have ended. */
export async function listPermits(scope: SubjectScope, kind: Revocable['kind']) {
  return (await ofKind(scope, kind)).reverse().map((permit) => shownPermit(scope, permit));
}

export async function revokePermit(scope: SubjectScope, kind: Revocable['kind'], id: string): Promise<void> {
  const permit = found(
    (await ofKind(scope, kind)).find((candidate) => candidate.id === id),
    kind === 'grant' ? 'grant' : 'emergency access',
  );
  if (!permit.revokedAt) await scope.permits.add({ ...permit, revokedAt: now() });
}
