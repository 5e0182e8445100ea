export type * from './entry';
export * from './reader';
export { type OpenedFile, readFile } from './read-file';
export { acknowledgement, type Verdict } from './hl7';
export { fhirBundle, type FhirExport, PRESSURES } from './fhir';
export { decoded, headOf } from './text';
