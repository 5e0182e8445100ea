import { z } from 'zod';
import { type Coded, medicationEntries, type MedicationItem, nameOf } from '../records';
import { concept, decimal, fields, list, period, quantity, reference, status, text } from './datatypes';
import type { Reading, ResourceReader } from './reading';

const amounts = { doseQuantity: quantity, doseRange: fields({ low: quantity }) };
const dosage = fields({
  ...amounts,
  text,
  patientInstruction: text,
  asNeededBoolean: z.boolean(),
  asNeededCodeableConcept: concept,
  dose: quantity,
  doseAndRate: list(fields(amounts)),
  timing: fields({
    code: concept,
    repeat: fields({ frequency: decimal, period: decimal, periodUnit: text, boundsPeriod: period }),
  }),
});
const use = fields({
  resourceType: text,
  status,
  intent: text,
  doNotPerform: z.boolean(),
  medicationCodeableConcept: concept,
  medicationReference: reference,
  authoredOn: text,
  dateAsserted: text,
  effectiveDateTime: text,
  effectivePeriod: period,
  reasonCode: list(concept),
  reasonReference: list(reference),
  dosage: list(dosage),
  dosageInstruction: list(dosage),
});
const medication = fields({
  code: concept,
  ingredient: list(fields({ itemCodeableConcept: concept, itemReference: reference, isActive: z.boolean() })),
});

type Use = z.output<typeof use>;

const STATUSES = new Map<string | undefined, MedicationItem['status']>([
  ['completed', 'stopped'],
  ['stopped', 'stopped'],
  ['on-hold', 'stopped'],
  ['cancelled', 'not-taken'],
  ['not-taken', 'not-taken'],
  ['draft', 'planned'],
  ['intended', 'planned'],
]);

/** A MedicationRequest, a MedicationStatement or a MedicationAdministration. */
export const readMedication: ResourceReader = (reading) => {
  const { time, end, item, context } = reading;
  const resource = use.parse(reading.json);
  const dosages = resource.dosageInstruction ?? resource.dosage ?? [];
  const [first = {}] = dosages;
  const repeat = first.timing?.repeat;
  const at = time(resource.authoredOn, resource.dateAsserted);
  const to = end(resource.effectivePeriod?.end ?? dosages.at(-1)?.timing?.repeat?.boundsPeriod?.end);
  const given = first.doseAndRate?.find((entry) => entry.doseQuantity ?? entry.doseRange) ?? first;
  const dose = given.doseQuantity ?? given.doseRange?.low ?? first.dose;
  const abbreviation = first.timing?.code && (nameOf(first.timing.code) ?? first.timing.code.codings[0]?.code);
  const status = statusOf(resource);
  return medicationEntries(
    {
      ...item,
      code: productOf(resource, reading),
      status,
      at,
      from: time(resource.effectiveDateTime, resource.effectivePeriod?.start, repeat?.boundsPeriod?.start),
      // Called active when its end had already passed: the status is the later word.
      to: resource.status === 'active' && to && at && to <= at ? undefined : to,
      sig: [...dosages.map((step) => step.text ?? step.patientInstruction), abbreviation].filter(Boolean).join('; '),
      dose: dose && { value: Number(dose.value), unit: dose.unit ?? dose.code ?? '' },
      schedule: repeat?.period
        ? { times: repeat.frequency ?? 1, period: repeat.period, unit: repeat.periodUnit ?? '' }
        : undefined,
      asNeeded: first.asNeededBoolean ?? first.asNeededCodeableConcept !== undefined,
      reason: resource.reasonCode?.[0] ?? { text: resource.reasonReference?.[0]?.display, codings: [] },
    },
    context,
  );
};

function statusOf({ resourceType, status, intent, doNotPerform }: Use): MedicationItem['status'] {
  if (resourceType === 'MedicationAdministration') return status === 'not-done' ? 'planned' : 'given';
  if (doNotPerform) return 'not-taken';
  // `plan` is how US Core lists what a patient reports taking.
  return intent === 'proposal' || intent === 'option' ? 'planned' : (STATUSES.get(status) ?? 'active');
}

function productOf({ medicationCodeableConcept, medicationReference }: Use, reading: Reading): Coded {
  if (medicationCodeableConcept) return medicationCodeableConcept;
  const { code, ingredient = [] } = medication.safeParse(reading.resolve(medicationReference)?.json).data ?? {};
  const ingredients = ingredient
    .filter(({ isActive }) => isActive !== false)
    .flatMap((part) => nameOf(part.itemCodeableConcept) ?? part.itemReference?.display ?? []);
  const others = [medicationReference?.display, ingredients.join(' / ')].map((display) => ({ display }));
  return { text: code?.text, codings: [...(code?.codings ?? []), ...others] };
}
