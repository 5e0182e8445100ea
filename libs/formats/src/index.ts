export type * from './entry';
export * from './reader';
export { type OpenedFile, readFile } from './read-file';
export { acknowledgement, type Verdict } from './hl7';
export { fhirBundle, type FhirExport, PRESSURES } from './fhir';
export { valueOf, wordIn } from './devices/table/cell-value';
export { csvRows, firstRowsOf } from './devices/table/csv';
export { type DateOrder, writtenTimeOf } from './devices/time/written-time';
export { decoded, headOf, wholeText } from './text';
