import type { Row } from '../space/view';
import { FOLDS, foldsOf, logLossOf, type Scores, seeded, softmax, type Trained, type Training } from './training';
import { addLeaf, creditsOf, Grower, type Tree } from './tree';

const MOST_ROUNDS = 150;
/** Rounds between looks at the held-out loss. Boosting stops at the first look that finds no gain. */
const LOOK = 10;
const RATE = 0.1;
const LONGEST_STEP = 1.2;

export interface Boosted {
  learner: 'boosted trees';
  trees: Tree[];
  start: Scores;
  /** The weight of each tree. */
  step: number;
}

/** Gradient boosting of the log loss. One model is grown for each fold, in step, and the result is their mean. */
export function fitBoosted({ rows, classes, prior }: Training): Trained<Boosted> {
  const draw = seeded(3);
  const tries = Math.ceil(2 * Math.sqrt(rows[0]!.length));
  const grower = new Grower(
    rows,
    prior.length,
    { depth: 4, leastLeaf: rows.length < 100 ? 1 : 5, tries, damping: 5 },
    draw,
  );
  const folds = foldsOf(classes);
  const start = prior.map(Math.log);
  // The loss is flatter the more classes there are, so one step for all would take many rounds on ten of them.
  const curvature = prior.reduce((sum, share) => sum + share * (1 - share), 0) / prior.length;
  const step = Math.min(LONGEST_STEP, RATE / curvature);
  const logits = Array.from({ length: FOLDS }, () => rows.map(() => start.slice()));
  const heldOut = folds.map((fold, row) => logits[fold]![row]!);
  const targets = new Float64Array(rows.length * prior.length);

  const trees: Tree[] = [];
  for (let round = 1, loss = Infinity; round <= MOST_ROUNDS; round++) {
    for (const [fold, own] of logits.entries()) {
      const sample = [...rows.keys()].filter((row) => folds[row] !== fold && draw(2) === 0);
      for (const row of sample) {
        const shares = softmax(own[row]!);
        for (let at = 0; at < shares.length; at++)
          targets[row * shares.length + at] = Number(at === classes[row]) - shares[at]!;
      }
      const tree = grower.grow(new Int32Array(sample), targets);
      trees.push(tree);
      for (let row = 0; row < rows.length; row++) addLeaf(own[row]!, tree, rows[row]!, step);
    }
    if (round % LOOK !== 0) continue;
    const before = loss;
    loss = logLossOf(heldOut, classes);
    if (loss > before - 0.001) break;
  }
  return { model: { learner: 'boosted trees', trees, start, step: step / FOLDS }, heldOut };
}

export function boostedScores({ trees, start, step }: Boosted, row: Row): Scores {
  const logits = start.slice();
  for (const tree of trees) addLeaf(logits, tree, row, step);
  return logits;
}

export const boostedCredits = ({ trees, start, step }: Boosted, row: Row, output: number): Float64Array =>
  creditsOf(trees, row, output, start.length).map((credit) => credit * step);
