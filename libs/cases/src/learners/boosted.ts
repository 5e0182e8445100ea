import type { Row } from '../space/view';
import { FOLDS, foldsOf, logLossOf, type Scores, seeded, softmax, type Trained, type Training } from './training';
import { addLeaf, creditsOf, Grower, type Tree } from './tree';

const MOST_ROUNDS = 150;
/** Rounds between looks at the held-out loss. Boosting stops at the first look that finds no gain. */
const LOOK = 10;
const STEP = 0.5;

export interface Boosted {
  learner: 'boosted trees';
  trees: Tree[];
  start: Scores;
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
      for (let row = 0; row < rows.length; row++) addLeaf(own[row]!, tree, rows[row]!, STEP);
    }
    if (round % LOOK !== 0) continue;
    const before = loss;
    loss = logLossOf(heldOut, classes);
    if (loss > before - 0.001) break;
  }
  return { model: { learner: 'boosted trees', trees, start }, heldOut };
}

export function boostedScores({ trees, start }: Boosted, row: Row): Scores {
  const logits = start.slice();
  for (const tree of trees) addLeaf(logits, tree, row, STEP / FOLDS);
  return logits;
}

export const boostedCredits = ({ trees, start }: Boosted, row: Row, output: number): Float64Array =>
  creditsOf(trees, row, output, start.length).map((credit) => (credit * STEP) / FOLDS);
