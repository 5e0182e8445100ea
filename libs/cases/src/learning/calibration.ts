import type { Scores } from '../learners/training';
import { fitWeights } from './pooling';
import type { LearnerName } from './recipe';

/** A learner's calibrated logits are `scale` times its scores, plus `prior` times the log of the classes' shares. */
export interface Calibration {
  scale: number;
  prior: number;
}

/** The kernel's scores are rough probabilities, and the others' are logits already. */
const beliefOf = (learner: LearnerName) =>
  learner === 'kernel' ? { weights: [4, 0], firmness: [0.25, 4] } : { weights: [1, 0], firmness: [4, 4] };

export function calibrate(
  learner: LearnerName,
  heldOut: readonly Scores[],
  classes: readonly number[],
  logPrior: Scores,
): Calibration {
  const inputs = heldOut.map((scores) => [scores, logPrior]);
  const [scale = 0, prior = 0] = fitWeights(new Float64Array(logPrior.length), inputs, classes, beliefOf(learner));
  // With no signal, leaving a case out tilts the rest against it, and a negative scale would read the outcome off that.
  return scale > 0 ? { scale, prior } : { scale: 0, prior: 1 };
}

/** What the learner adds to the log of the classes' shares. */
export const opinionOf = (scores: Scores, { scale, prior }: Calibration, logPrior: Scores): Scores =>
  scores.map((score, at) => scale * score + (prior - 1) * logPrior[at]!);
