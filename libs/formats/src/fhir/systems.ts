export const UCUM = 'http://unitsofmeasure.org';
export const LOINC = 'http://loinc.org';
export const SNOMED = 'http://snomed.info/sct';

/** Carethread's own code systems, for what no standard one says. */
export const OWN = {
  metric: 'urn:carethread:metric',
  context: 'urn:carethread:reading-context',
  /** `constraint` or `preference`. */
  kind: 'urn:carethread:fact-kind',
  topic: 'urn:carethread:topic',
  avoids: 'urn:carethread:avoids',
  source: 'urn:carethread:source',
  subject: 'urn:carethread:subject',
} as const;
