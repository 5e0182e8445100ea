import { metricOf, rowsOf } from '@carethread/clinical';
import type { Observation } from '@carethread/contracts';
import { loincOf } from '../../records';
import { LOINC, OWN, UCUM } from '../systems';
import { codeIn, hl7Concept, idOf, type Occasion, plain, provenanceOf, referenceTo, type Resource } from './resource';
import table from './ucum.tsv?raw';

export type ExportedReading = Observation & { importIds?: string[] };

export const PRESSURES = ['systolic', 'diastolic'] as const;
/** FHIR holds these to its vital-signs profiles. */
const VITAL_SIGNS = [...PRESSURES, 'weight', 'height', 'bmi', 'heart-rate', 'respiratory-rate', 'temperature', 'spo2'];
const UCUM_CODES = new Map(rowsOf(table).map(([unit, code]) => [unit, code]));
const MOST_TARGETS = 500;

/** An Observation for each reading, or each pair of pressures, then a Provenance for those of each source. */
export function* readingResources(readings: readonly ExportedReading[], occasion: Occasion): Iterable<Resource> {
  const bySource = new Map<string, { reading: ExportedReading; ids: string[] }>();
  for (const parts of paired(readings)) {
    const [reading] = parts;
    const resource = observationOf(parts, occasion);
    yield resource;
    const source = JSON.stringify([reading.authority, reading.sourceId, reading.importIds]);
    const group = bySource.get(source) ?? { reading, ids: [] };
    group.ids.push(resource.id);
    bySource.set(source, group);
  }
  for (const { reading, ids } of bySource.values()) {
    const sources = [...(reading.sourceId ? [reading.sourceId] : []), ...(reading.importIds ?? [])];
    for (let at = 0; at < ids.length; at += MOST_TARGETS)
      yield provenanceOf(
        ids.slice(at, at + MOST_TARGETS),
        reading.authority ? [reading.authority] : [],
        sources,
        occasion,
      );
  }
}

type Parts = [ExportedReading, ...ExportedReading[]];

const isPressure = ({ metric }: Observation) => PRESSURES.some((pressure) => pressure === metric);

function paired(readings: readonly ExportedReading[]): Parts[] {
  const waiting = new Map<string, Parts[]>();
  return readings.flatMap((reading): Parts[] => {
    if (!isPressure(reading)) return [[reading]];
    const open = waiting.get(reading.effectiveAt) ?? [];
    waiting.set(reading.effectiveAt, open);
    if (open[0] && open[0][0].metric !== reading.metric) {
      open.shift()?.push(reading);
      return [];
    }
    const parts: Parts = [reading];
    open.push(parts);
    return [parts];
  });
}

function observationOf(parts: Parts, { patientId }: Occasion): Resource {
  const [reading] = parts;
  const frame = {
    resourceType: 'Observation',
    id: idOf(patientId, 'reading', reading.id),
    status: reading.corrects ? 'corrected' : 'final',
    category: VITAL_SIGNS.includes(reading.metric) ? [hl7Concept('observation-category', 'vital-signs')] : undefined,
    subject: referenceTo(patientId),
    effectiveDateTime: reading.effectiveAt,
  };
  if (!isPressure(reading)) return { ...frame, code: codeOf(reading), valueQuantity: quantityOf(reading) };
  const component = PRESSURES.map((metric) => {
    const part = parts.find((other) => other.metric === metric);
    const value = part
      ? { valueQuantity: quantityOf(part) }
      : { dataAbsentReason: hl7Concept('data-absent-reason', 'unknown') };
    return { code: codeOf({ metric }), ...value };
  });
  return { ...frame, code: { coding: [codeIn(LOINC, '85354-9')], text: 'blood pressure' }, component };
}

function codeOf({ metric, context }: Pick<Observation, 'metric' | 'context'>) {
  const known = metricOf(metric);
  const loinc = known && loincOf(metric, context);
  const coding = [loinc && codeIn(LOINC, loinc), codeIn(OWN.metric, metric), context && codeIn(OWN.context, context)];
  return { coding: coding.filter(Boolean), text: known?.name.en ?? plain(metric) };
}

/** An open-ended metric's unit is whatever its source wrote, so it is not claimed to be UCUM. */
function quantityOf({ metric, value, unit, comparator }: Observation) {
  return {
    value,
    comparator,
    unit: plain(unit),
    ...(metricOf(metric) && { system: UCUM, code: UCUM_CODES.get(unit) ?? unit }),
  };
}
