export { answerQuestion, type QuestionAnswer } from './answer';
export type { HopEvidence } from './lookups/chain';
export type { LookupEvidence, LookupProcedure, VerifiedQuestion } from './procedure';
export { reviseLookups } from './revise';
export {
  MAX_REFERENCE_BYTES,
  readReference,
  type ReferenceTable,
  UnreadableReferenceError,
} from './tables/read-reference';
export { Reference } from './tables/reference';
