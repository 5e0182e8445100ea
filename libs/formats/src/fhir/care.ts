import { aimEntries, careEntries, type CareItem, nameOf } from '../records';
import { coding, concept, fields, list, period, reference, status, text, UNNAMED } from './datatypes';
import { ownCodes } from './observations';
import type { ResourceReader } from './reading';
import { OWN } from './systems';

const care = fields({
  status,
  code: concept,
  vaccineCode: concept,
  type: list(concept),
  serviceType: list(concept),
  appointmentType: concept,
  class: coding,
  description: text,
  performedDateTime: text,
  performedPeriod: period,
  occurrenceDateTime: text,
  period,
  start: text,
  recorded: text,
  created: text,
  reasonCode: list(concept),
  reasonReference: list(reference),
});
const goal = fields({
  lifecycleStatus: status,
  achievementStatus: status,
  description: concept,
  startDate: text,
  statusDate: text,
});

const NOT_DONE = ['not-done', 'cancelled', 'noshow'];
const PLANNED = ['preparation', 'planned', 'proposed', 'pending', 'booked', 'waitlist'];
const GIVEN_UP = ['completed', 'cancelled', 'rejected', 'on-hold'];

export const readCare =
  (kind: CareItem['kind']): ResourceReader =>
  ({ json, item, time, context }) => {
    const { status = '', type = [], serviceType = [], ...resource } = care.parse(json);
    const described = { text: resource.description, codings: [] };
    const setting = resource.class && { codings: [resource.class] };
    const names = [
      resource.code,
      resource.vaccineCode,
      ...type,
      described,
      ...serviceType,
      resource.appointmentType,
      setting,
    ];
    const from = time(
      resource.performedDateTime,
      resource.performedPeriod?.start,
      resource.occurrenceDateTime,
      resource.period?.start,
      resource.start,
    );
    return careEntries(
      {
        ...item,
        kind,
        code: names.find(nameOf) ?? resource.code ?? resource.vaccineCode ?? UNNAMED,
        status: NOT_DONE.includes(status) ? 'not-done' : PLANNED.includes(status) ? 'planned' : 'done',
        from,
        at: from && from <= context.now ? from : time(resource.recorded, resource.created),
        reason: resource.reasonCode?.[0] ?? { text: resource.reasonReference?.[0]?.display, codings: [] },
      },
      context,
    );
  };

export const readGoal: ResourceReader = ({ json, item, time, context }) => {
  const { description = UNNAMED, lifecycleStatus = '', achievementStatus, startDate, statusDate } = goal.parse(json);
  const ended = GIVEN_UP.includes(lifecycleStatus) || achievementStatus === 'achieved';
  const [topic] = ownCodes(description, OWN.topic);
  return aimEntries(
    { ...item, kind: 'goal', code: description, topic, ended, from: time(startDate), at: time(statusDate) },
    context,
  );
};
