export const LEARNED_MODALITIES = ['table', 'timeseries', 'sequence', 'image', 'volume'] as const;
export type LearnedModality = (typeof LEARNED_MODALITIES)[number];

export type FieldValue = string | number | boolean | null;

/** The evidence of one case. Fields may stand beside any other kind. */
export interface CaseInput {
  fields?: Readonly<Record<string, FieldValue>>;
  sequence?: string;
  file?: { name: string; bytes: Uint8Array };
}

/** Values that a person can read: numbers, and categories as text. A name that is absent is a missing value. */
export interface NamedBlock {
  /** What made the block, and its version. Blocks are compared only with blocks of the same source. */
  source: string;
  names: string[];
  values: (number | string)[];
}

/** A vector of fixed length, such as a pretrained model's, whose single places mean nothing. */
export interface VectorBlock {
  source: string;
  vector: Float32Array;
}

export type Block = NamedBlock | VectorBlock;

export interface Features {
  blocks: Block[];
}

export interface VerifiedCase {
  id: string;
  outcome: string;
  features: Features;
}

/** A task is answered and revised from its newest cases, so that the cost of both is bounded. */
export const MOST_CASES = 2000;

/** The message names the cause and the place, and is for the case's sender only: it may quote the case. */
export class UnreadableCaseError extends Error {
  override readonly name = 'UnreadableCaseError';
}
