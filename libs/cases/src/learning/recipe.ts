export type LearnerName = 'neighbours' | 'linear' | 'kernel' | 'forest' | 'boosted trees';

/** One learner on some of the features. */
export interface Candidate {
  learner: LearnerName;
  /** The sources of the blocks that it reads. */
  features: string[];
}

/** Plain JSON. It names no value of any case. */
export interface Recipe {
  members: (Candidate & { weight: number })[];
  /** Above 1 it softens the members' pooled probabilities, and below 1 it sharpens them. */
  temperature: number;
}

/** On cases that the learner had not seen. */
export interface Score {
  accuracy: number;
  logLoss: number;
}

/** Plain JSON. It names no value of any case. */
export interface RevisionEvidence {
  /** How many verified cases were learned from. */
  cases: number;
  folds: number;
  candidates: (Candidate & Score)[];
  /** Always answering the commonest outcome. */
  baseline: Score;
  previous?: Score;
  chosen: Score;
}

export interface Revision {
  recipe: Recipe;
  evidence: RevisionEvidence;
  /** For `loadFitted`. It holds values of the cases: encrypt it, and drop it when one of them is erased. */
  fitted: Uint8Array;
}
