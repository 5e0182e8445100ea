export { answerCase, type CaseAnswer, type CaseEvidence } from './answering/answer';
export { Casebook } from './answering/casebook';
export * from './case';
export { encodeCase } from './encoding/encode-case';
export type * from './encoding/encoders';
export type * from './learning/recipe';
export { type Fitted, loadFitted, reviseProcedure } from './learning/revise';
export { packFeatures, unpackFeatures } from './packing';
export * from './questions';
