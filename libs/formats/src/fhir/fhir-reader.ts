import type { Entry, SkippedEntry } from '../entry';
import { type ReadContext, type Reader, type Source, UnreadableFileError } from '../reader';
import { instantOf, reconciled, skipped, tidy } from '../records';
import { headOf } from '../text';
import { readDocument } from './attachments';
import { readCare, readGoal } from './care';
import { keptApart, refOf } from './identity';
import { readMedication } from './medications';
import { readObservation, readReport } from './observations';
import { patientEntry, subjectOf } from './patients';
import { readAllergy, readCondition } from './problems';
import type { ResourceReader } from './reading';
import { containedIn, type Found, resourcesIn, Targets } from './resources';
import { asJson, isFhirXml } from './xml';

const READERS = new Map<string | undefined, ResourceReader>([
  ['Observation', readObservation],
  ['DiagnosticReport', readReport],
  ['Condition', readCondition],
  ['AllergyIntolerance', readAllergy],
  ['MedicationRequest', readMedication],
  ['MedicationStatement', readMedication],
  ['MedicationAdministration', readMedication],
  ['Procedure', readCare('procedure')],
  ['Immunization', readCare('immunization')],
  ['Encounter', readCare('encounter')],
  ['Appointment', readCare('appointment')],
  ['Goal', readGoal],
  ['DocumentReference', readDocument],
]);
/** Read through the resources that point at them. */
const SUPPORTING = ['Medication', 'Specimen', 'Binary'];
const MOST_UNREAD_TYPES = 200;

export const fhirReader: Reader = {
  recognise: ({ text }) =>
    (/^\s*[[{]/.test(text) && /"resourceType"\s*:/.test(text)) || isFhirXml(text) ? 'fhir' : undefined,
  read: (source, context) => reconciled(entriesIn(source, context)),
};

async function* entriesIn(file: Source, context: ReadContext): AsyncIterable<Entry> {
  const source = isFhirXml((await headOf(file)).text) ? await asJson(file) : file;
  const targets = await Targets.of(source);
  const unread = new Map<string, SkippedEntry & { count: number }>();
  const versions = new Map<string, number>();
  let patient: string | undefined;
  for await (const found of resourcesIn(source)) {
    const { resourceType: type = '' } = found.head;
    if (type === 'OperationOutcome' && !found.bundled && found.place === 'line 1')
      throw new UnreadableFileError('The file is a FHIR server’s error message (OperationOutcome), not a record.');
    if (type === 'Patient') {
      if (found.deleted) continue;
      const entry = patientEntry(found);
      patient = entry.key;
      yield entry;
    } else if (!READERS.has(type)) {
      if (SUPPORTING.includes(type)) continue;
      const name = unread.has(type) || unread.size < MOST_UNREAD_TYPES ? type : '';
      const reason = name ? `${tidy(name, 60)} resources are not read.` : 'It is not a FHIR resource.';
      const tally = unread.get(name) ?? { ...skipped(found, reason), count: 0 };
      unread.set(name, { ...tally, count: tally.count + 1 });
    } else if (isOutdated(found, versions)) yield skipped(found, 'The file holds a later version of this resource.');
    else {
      const subject = subjectOf(found, targets);
      if (subject === 'other') yield skipped(found, `The ${type} is not about a patient.`);
      else if (!subject && targets.patients > 1) yield skipped(found, `The ${type} names none of the file’s patients.`);
      else {
        if (subject && subject.key !== patient) yield subject;
        patient = subject?.key ?? patient;
        yield* keptApart(entriesOf(found, refOf(found), targets, context), found, subject?.key);
      }
    }
  }
  yield* unread.values();
}

/** A history lists the newest version first. */
function isOutdated(found: Found, versions: Map<string, number>): boolean {
  const [ref, version] = [refOf(found), found.deleted ? Infinity : found.head.meta?.versionId];
  if (!found.bundled || !ref || version === undefined) return false;
  if (version < (versions.get(ref) ?? 0)) return true;
  versions.set(ref, version);
  return false;
}

function entriesOf(found: Found, ref: string | undefined, targets: Targets, context: ReadContext): Entry[] {
  const { json, head, place } = found;
  const type = head.resourceType;
  const statuses = [head.status, head.verificationStatus, head.lifecycleStatus, head.docStatus];
  const isCancelled = head.status === 'cancelled' && (type === 'Observation' || type === 'DiagnosticReport');
  if (found.deleted || isCancelled || statuses.includes('entered-in-error')) {
    const cause = found.deleted ? 'deleted' : isCancelled ? 'cancelled' : 'entered in error';
    return [...(ref ? [{ type: 'withdrawal' as const, ref }] : []), skipped(found, `The ${type} was ${cause}.`)];
  }
  // FHIR forbids reading past one, since it may reverse the meaning.
  const [modifier] = head.modifierExtension ?? [];
  if (modifier)
    return [skipped(found, `The ${type} has a modifier extension that is not understood (${tidy(modifier.url)}).`)];

  const own = READERS.get(type)?.({
    json,
    item: { place, ref },
    context,
    resolve: (reference) => targets.resolve(reference, found),
    time: (...texts) => texts.map((text) => instantOf(text, context.timeZone)).find(Boolean),
    end: (text) => instantOf(text, context.timeZone, 'end'),
  });
  const results = type === 'DiagnosticReport' || type === 'Observation' ? containedIn(found) : [];
  const inner = results
    .filter((result) => result.head.resourceType === 'Observation')
    .flatMap((result, at) => entriesOf(result, ref && `${ref}#${result.head.id ?? at}`, targets, context));
  return [...(own ?? []), ...inner];
}
