import type { ImportStep } from '@carethread/contracts';
import type { ImportJob, SubjectScope } from '@carethread/store';
import type { Step } from './apply';
import { sameIdentifier } from './patient';
import { restoreReadingsOf } from './readings';
import { shiftBetween } from './standing';

const CLAIMS_IN_A_STEP = 300;
const DAYS_IN_A_STEP = 100;

export const EMPTY_STEP: ImportStep = { retire: [], restore: [], erase: [], live: [] };

async function forgetPatient({ identities, subject }: SubjectScope, { id, addedIdentifiers = [] }: ImportJob) {
  await identities.drop(id);
  if (addedIdentifiers.length === 0) return;
  const own = subject.identifiers ?? [];
  await identities.declare(own.filter((one) => !addedIdentifiers.some((added) => sameIdentifier(added, one))));
}

/** Takes back a part of an import: its items, and then its readings. */
export async function undoPart(scope: SubjectScope, job: ImportJob): Promise<Step> {
  const claims = await scope.claims.lastOf(job.id, CLAIMS_IN_A_STEP);
  const first = claims.at(-1)?.ordinal;
  if (first !== undefined) {
    const before = await scope.claims.around(claims);
    const after = before.filter(({ importId, ordinal }) => importId !== job.id || ordinal < first);
    const { fallen: retire, restored: restore, gone: erase } = shiftBetween(before, after);
    await scope.claims.dropFrom(job.id, first);
    await restoreReadingsOf(scope, restore);
    return { importStep: { ...EMPTY_STEP, retire, restore, erase } };
  }

  const { revised, more } = await scope.observations.undoImport(job.id, DAYS_IN_A_STEP);
  if (!more) await forgetPatient(scope, job);
  return { revised, importStep: { ...EMPTY_STEP, concludes: more ? undefined : 'undone' } };
}
