import type { Row } from '../space/view';
import { type Scores, seeded, type Trained, type Training } from './training';
import { addLeaf, creditsOf, Grower, type Tree } from './tree';

const TREES = 150;
/** Added to each share before its logarithm is taken, so that a class with no vote is unlikely and not impossible. */
const FLOOR = 0.03;

export interface Forest {
  learner: 'forest';
  trees: Tree[];
}

/** A random forest. A row is held out of the trees whose bootstrap sample missed it. */
export function fitForest({ rows, classes, prior }: Training): Trained<Forest> {
  const draw = seeded(2);
  const tries = Math.ceil(1.2 * Math.sqrt(rows[0]!.length));
  const grower = new Grower(
    rows,
    prior.length,
    { depth: 24, leastLeaf: rows.length < 100 ? 1 : 3, tries, damping: 0 },
    draw,
  );
  const targets = new Float64Array(rows.length * prior.length);
  for (const [row, own] of classes.entries()) targets[row * prior.length + own] = 1;

  const trees: Tree[] = [];
  const votes = rows.map(() => new Float64Array(prior.length));
  while (trees.length < TREES) {
    const sample = new Int32Array(rows.length).map(() => draw(rows.length));
    const tree = grower.grow(sample, targets);
    trees.push(tree);
    const seen = new Uint8Array(rows.length);
    for (const row of sample) seen[row] = 1;
    for (let row = 0; row < rows.length; row++) if (!seen[row]) addLeaf(votes[row]!, tree, rows[row]!, 1);
  }
  return { model: { learner: 'forest', trees }, heldOut: votes.map(logShares) };
}

export function forestScores({ trees }: Forest, row: Row, classCount: number): Scores {
  const votes = new Float64Array(classCount);
  for (const tree of trees) addLeaf(votes, tree, row, 1);
  return logShares(votes);
}

/** Near even odds, a logit moves twice as far as a share. */
export const forestCredits = ({ trees }: Forest, row: Row, output: number, classCount: number): Float64Array =>
  creditsOf(trees, row, output, classCount).map((credit) => (2 * credit) / trees.length);

function logShares(votes: Scores): Scores {
  const total = votes.reduce((sum, vote) => sum + vote) || 1;
  return votes.map((vote) => Math.log(vote / total + FLOOR));
}
