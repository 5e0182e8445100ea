export { fhirReader } from './fhir-reader';
export { fhirBundle, type FhirExport } from './export/bundle';
export { PRESSURES } from './export/readings';
