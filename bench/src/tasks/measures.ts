import { mean } from '../statistics/bootstrap';

export interface Answered {
  outcome: string;
  /** Null is an abstention, and is wrong. */
  answer: string | null;
  confidence: number;
}

const BINS = 10;

const canonical = (text: string | null) => text?.trim().toLowerCase();

export const isRight = ({ answer, outcome }: Answered): number => Number(canonical(answer) === canonical(outcome));

export const accuracy = (answers: readonly Answered[]): number => mean(answers.map(isRight));

/** The mean F1 of the outcomes that occur. */
export function macroF1(answers: readonly Answered[]): number {
  const tallies = new Map(answers.map(({ outcome }) => [canonical(outcome), { right: 0, named: 0 }]));
  for (const one of answers) {
    const [own, given] = [tallies.get(canonical(one.outcome))!, tallies.get(canonical(one.answer))];
    own.named++;
    if (given) given.named++;
    if (given === own) own.right++;
  }
  return mean(Array.from(tallies.values(), ({ right, named }) => (2 * right) / named));
}

/** Expected calibration error: the gap between confidence and accuracy, over ten bins of equal width. */
export function calibrationError(answers: readonly Answered[]): number {
  const gaps = new Array<number>(BINS).fill(0);
  for (const one of answers)
    gaps[Math.min(BINS - 1, Math.floor(one.confidence * BINS))]! += one.confidence - isRight(one);
  return gaps.reduce((sum, gap) => sum + Math.abs(gap), 0) / answers.length;
}
