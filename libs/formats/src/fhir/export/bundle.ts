import type { Fact, Instant, Subject } from '@carethread/contracts';
import { OWN } from '../systems';
import { factResources } from './facts';
import { type ExportedReading, readingResources } from './readings';
import { idOf, plain, referenceTo, type Resource } from './resource';

export interface FhirExport {
  /** Tells this subject from one of the same id elsewhere. */
  tenantId: string;
  subject: Subject;
  facts: readonly Fact[];
  /** In batches. A systolic and a diastolic of one instant become one panel if they are in one batch. */
  readings: AsyncIterable<readonly ExportedReading[]> | Iterable<readonly ExportedReading[]>;
  at: Instant;
}

/** A FHIR R4 bundle of type `collection`, as pieces of JSON text, since a sensor's readings may not fit in memory. */
export async function* fhirBundle({ tenantId, subject, facts, readings, at }: FhirExport): AsyncIterable<string> {
  const occasion = { patientId: idOf(tenantId, subject.id), at };
  yield `{"resourceType":"Bundle","type":"collection","timestamp":"${at}","entry":[\n${entryOf(patientOf(subject, occasion.patientId))}`;
  for (const resource of facts.flatMap((fact) => factResources(fact, occasion))) yield `,\n${entryOf(resource)}`;
  for await (const batch of readings)
    for (const resource of readingResources(batch, occasion)) yield `,\n${entryOf(resource)}`;
  yield '\n]}\n';
}

const entryOf = (resource: Resource): string =>
  JSON.stringify({ fullUrl: referenceTo(resource.id).reference, resource });

function patientOf({ id: own, identifiers = [], birthDate, sex }: Subject, id: string): Resource {
  const identifier = identifiers.map(({ authority, value }) => ({ ...issuerOf(authority), value: plain(value) }));
  return {
    resourceType: 'Patient',
    id,
    identifier: [...identifier, { system: OWN.subject, value: plain(own) }],
    gender: sex,
    birthDate,
  };
}

/** An identifier's system must be a URI, and an authority may be an OID or only a name. */
function issuerOf(authority: string) {
  if (/^[0-2](?:\.(?:0|[1-9]\d*)){3,}$/.test(authority)) return { system: `urn:oid:${authority}` };
  return /^(?:https?:\/\/|urn:)[!-~]+$/.test(authority)
    ? { system: authority }
    : { assigner: { display: plain(authority) } };
}
