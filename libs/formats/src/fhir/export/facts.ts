import type { Fact, MedicationClaim, NoAllergiesClaim } from '@carethread/contracts';
import { OWN, SNOMED } from '../systems';
import {
  codeIn,
  hl7Concept,
  idOf,
  type Occasion,
  plain,
  provenanceOf,
  referenceTo,
  type Resource,
  some,
} from './resource';

const NONE_KNOWN: Record<NoAllergiesClaim['scope'], string> = {
  all: '716186003',
  drug: '409137002',
  food: '429625007',
};
const PREGNANT = '77386006';

/** A fact of the profile and its Provenance; nothing for a kind that FHIR has no place for. */
export function factResources(fact: Fact, occasion: Occasion): Resource[] {
  const body = bodyOf(fact, referenceTo(occasion.patientId));
  if (!body) return [];
  const id = idOf(occasion.patientId, fact.id);
  const voices = fact.evidence.filter(({ stance }) => stance === 'supports').map(({ authority }) => authority);
  return [{ ...body, id }, provenanceOf([id], [fact.authority, ...voices], fact.sourceIds, occasion)];
}

function bodyOf({ claim, text, validFrom, validTo, status }: Fact, subject: object) {
  const allergy = {
    resourceType: 'AllergyIntolerance',
    clinicalStatus: hl7Concept('allergyintolerance-clinical', 'active'),
    verificationStatus:
      status === 'disputed' ? hl7Concept('allergyintolerance-verification', 'unconfirmed') : undefined,
    patient: subject,
    recordedDate: validFrom,
  };
  const note = status === 'disputed' ? [{ text: 'Its sources disagree.' }] : undefined;
  const condition = {
    resourceType: 'Condition',
    clinicalStatus: hl7Concept('condition-clinical', 'active'),
    subject,
    onsetDateTime: validFrom,
    note,
  };
  switch (claim.kind) {
    case 'allergy': {
      const manifestation = some(
        claim.reactions.flatMap((reaction) => plain(reaction) ?? []).map((text) => ({ text })),
      );
      return {
        ...allergy,
        code: { text: plain(claim.substance.name) },
        reaction: manifestation && [{ manifestation }],
        note,
      };
    }
    case 'no-allergies':
      return { ...allergy, code: { coding: [codeIn(SNOMED, NONE_KNOWN[claim.scope])], text } };
    case 'condition':
      return { ...condition, code: { text: plain(text) } };
    case 'pregnancy':
      return { ...condition, code: { coding: [codeIn(SNOMED, PREGNANT)], text } };
    case 'medication':
      return {
        resourceType: 'MedicationStatement',
        status: 'active',
        medicationCodeableConcept: {
          text: plain([claim.drug.name, claim.form, claim.brand && `[${claim.brand}]`].join(' ')),
        },
        subject,
        effectivePeriod: { start: validFrom, end: validTo ?? undefined },
        reasonCode: plain(claim.reason) && [{ text: plain(claim.reason) }],
        dosage: dosageOf(claim),
        note,
      };
    case 'goal':
      return {
        resourceType: 'Goal',
        lifecycleStatus: 'active',
        description: { coding: [codeIn(OWN.topic, claim.topic)], text: plain(text) },
        subject,
      };
    case 'constraint':
    case 'preference':
      return {
        resourceType: 'Observation',
        status: 'final',
        category: [hl7Concept('observation-category', 'social-history')],
        code: { coding: [codeIn(OWN.kind, claim.kind)], text: claim.kind },
        subject,
        effectiveDateTime: validFrom,
        valueCodeableConcept: {
          coding: [codeIn(OWN.topic, claim.topic), ...(claim.avoids ?? []).map((id) => codeIn(OWN.avoids, id))],
          text: plain(text),
        },
      };
    default:
      return undefined;
  }
}

function dosageOf({ doses, frequency, timing }: MedicationClaim) {
  const amounts = doses.map(({ value, unit, when }) => `${value} ${unit} ${when ?? ''}`.replace(' /', '/').trim());
  const text = plain([...amounts, frequency, timing].filter(Boolean).join(', '));
  const [dose] = doses;
  const isSimple = dose && doses.length === 1 && /^\p{L}/u.test(dose.unit);
  return (
    text && [{ text, doseAndRate: isSimple ? [{ doseQuantity: { value: dose.value, unit: dose.unit } }] : undefined }]
  );
}
