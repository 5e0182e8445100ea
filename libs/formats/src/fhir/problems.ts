import { z } from 'zod';
import { allergyEntries, nameOf, problemEntries, type ProblemItem } from '../records';
import { concept, fields, list, period, status, text, UNNAMED } from './datatypes';
import type { ResourceReader } from './reading';

const shared = {
  code: concept,
  clinicalStatus: status,
  verificationStatus: status,
  onsetDateTime: text,
  onsetPeriod: period,
  recordedDate: text,
  assertedDate: text,
};
const allergy = fields({ ...shared, reaction: list(fields({ substance: concept, manifestation: list(concept) })) });
const condition = fields({
  ...shared,
  abatementDateTime: text,
  abatementPeriod: period,
  abatementString: text,
  abatementAge: z.object({}),
  abatementRange: z.object({}),
});
const OVER = ['inactive', 'resolved', 'remission'];
const UNCERTAIN = ['unconfirmed', 'provisional', 'differential'];

/** An unconfirmed allergy counts: it is safer to heed it. */
export const readAllergy: ResourceReader = ({ json, item, time, context }) => {
  const { code, reaction = [], clinicalStatus = '', ...resource } = allergy.parse(json);
  const substance = reaction.find(({ substance }) => nameOf(substance))?.substance;
  return allergyEntries(
    {
      ...item,
      code: (nameOf(code) ? code : (substance ?? code)) ?? UNNAMED,
      status:
        resource.verificationStatus === 'refuted' ? 'refuted' : OVER.includes(clinicalStatus) ? 'inactive' : 'active',
      reactions: reaction.flatMap(({ manifestation = [] }) => manifestation),
      at: time(resource.recordedDate, resource.assertedDate),
      from: time(resource.onsetDateTime, resource.onsetPeriod?.start),
    },
    context,
  );
};

export const readCondition: ResourceReader = ({ json, item, time, context }) => {
  const resource = condition.parse(json);
  const to = time(resource.abatementDateTime, resource.abatementPeriod?.end, resource.abatementPeriod?.start);
  const hasReturned = resource.clinicalStatus === 'recurrence' || resource.clinicalStatus === 'relapse';
  return problemEntries(
    {
      ...item,
      code: resource.code ?? UNNAMED,
      status: statusOf(resource),
      at: time(resource.recordedDate, resource.assertedDate),
      from: time(resource.onsetDateTime, resource.onsetPeriod?.start),
      to: hasReturned ? undefined : to,
    },
    context,
  );
};

function statusOf({
  clinicalStatus,
  verificationStatus = '',
  ...resource
}: z.output<typeof condition>): ProblemItem['status'] {
  if (verificationStatus === 'refuted') return 'refuted';
  if (UNCERTAIN.includes(verificationStatus)) return 'uncertain';
  const abated = resource.abatementString ?? resource.abatementAge ?? resource.abatementRange;
  return (clinicalStatus ? OVER.includes(clinicalStatus) : abated) ? 'resolved' : 'active';
}
