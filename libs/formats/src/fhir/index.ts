export { fhirReader } from './fhir-reader';
