import { z } from 'zod';
import type { Identifier, PatientEntry } from '../entry';
import { birthDateOf } from '../records';
import { type Envelope, fields, text } from './datatypes';
import { type Found, relative, type Targets } from './resources';
import { OWN } from './systems';

const patient = fields({ birthDate: text, gender: z.enum(['female', 'male', 'other', 'unknown']) });
/** Social security, driving licence and passport numbers are never kept. */
const PERSONAL_TYPES = ['SS', 'SB', 'DL', 'PPN'];
const PERSONAL_SYSTEM = /us-ssn|passport|2\.16\.840\.1\.113883\.4\.(?:1$|3\.|330)/i;

const keyOf = ({ head, fullUrl, place }: Found): string => (head.id ? `Patient/${head.id}` : (fullUrl ?? place));

function identifiersOf(identifiers: Envelope['identifier'] = []): Identifier[] {
  return identifiers.flatMap(({ system, value, type, assigner }) => {
    const authority = system ?? assigner?.display;
    // An export names its subject by an id that means nothing to another subject or tenant.
    if (system === OWN.subject) return [];
    const isPersonal =
      PERSONAL_SYSTEM.test(system ?? '') || type?.codings.some(({ code = '' }) => PERSONAL_TYPES.includes(code));
    return authority && value && !isPersonal ? [{ authority, value }] : [];
  });
}

export function patientEntry(found: Found): PatientEntry {
  const { birthDate: born, gender: sex } = patient.safeParse(found.json).data ?? {};
  const birthDate = birthDateOf(born);
  const identifiers = identifiersOf(found.head.identifier);
  return { type: 'patient', key: keyOf(found), identifiers, ...(birthDate && { birthDate }), ...(sex && { sex }) };
}

/** Whom a resource is about: a patient, something else (a group, a device), or nobody that it names. */
export function subjectOf(found: Found, targets: Targets): PatientEntry | 'other' | undefined {
  const { subject, patient, participant = [] } = found.head;
  const isPatient = (address = '') => relative(address).startsWith('Patient/');
  const about =
    subject ??
    patient ??
    participant.find(
      ({ actor }) => isPatient(actor?.reference) || targets.resolve(actor, found)?.head.resourceType === 'Patient',
    )?.actor;
  const target = targets.resolve(about, found);
  if (target) return target.head.resourceType === 'Patient' ? patientEntry(target) : 'other';

  const address = about?.reference ?? '';
  const [, system, value] = /^Patient\?identifier=([^|]+)\|(.+)$/.exec(address.replace(/%7C/i, '|')) ?? [];
  const identifiers = identifiersOf([about?.identifier ?? { system, value }]);
  const [first] = identifiers;
  if (first && !isPatient(address)) return { type: 'patient', key: `${first.authority}|${first.value}`, identifiers };
  if (!address) return undefined;
  if (/^[A-Z]\w+\//.test(relative(address)) && !isPatient(address)) return 'other';
  return { type: 'patient', key: relative(address).replace(/^urn:uuid:/, 'Patient/'), identifiers };
}
