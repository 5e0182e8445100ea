import { type Row, UNIT } from '../space/view';
import {
  FOLDS,
  foldsOf,
  logLossOf,
  type Scores,
  seeded,
  shuffled,
  softmax,
  type Trained,
  type Training,
} from './training';

/** Strongest first. The search stops at the first that does worse on held-out rows. */
const PENALTIES = [0.3, 0.1, 0.03, 0.01, 0.003];
/** About how many rows each fit visits. */
const VISITS = 4000;

export interface Linear {
  learner: 'linear';
  /** For each class, one for each column. */
  weights: Float64Array[];
  bias: Scores;
}

/** Multinomial logistic regression with a ridge penalty. The result is the mean of the folds' models. */
export function fitLinear(training: Training): Trained<Linear> {
  const { rows, classes, prior } = training;
  const folds = foldsOf(classes);
  const blank = (): Linear => ({
    learner: 'linear',
    weights: Array.from(prior, () => new Float64Array(rows[0]!.length)),
    bias: new Float64Array(prior.length),
  });
  let best = {
    models: Array.from({ length: FOLDS }, (): Linear => ({ ...blank(), bias: prior.map(Math.log) })),
    heldOut: [] as Scores[],
    loss: Infinity,
  };
  for (const penalty of PENALTIES) {
    const models: Linear[] = [];
    for (const [fold, from] of best.models.entries()) {
      const sample = [...rows.keys()].filter((row) => folds[row] !== fold);
      models.push(descend(training, sample, penalty, structuredClone(from), blank()));
    }
    const heldOut = rows.map((row, at) => linearScores(models[folds[at]!]!, row));
    const loss = logLossOf(heldOut, classes);
    if (loss >= best.loss) break;
    best = { models, heldOut, loss };
  }
  const model = blank();
  for (const one of best.models) addModel(model, one, 1 / FOLDS);
  return { model, heldOut: best.heldOut };
}

/** Stochastic gradient descent from `model`, with the later half of its path averaged into `mean`. */
function descend({ rows, classes }: Training, sample: number[], penalty: number, model: Linear, mean: Linear): Linear {
  const draw = seeded(4);
  const energy =
    sample.reduce((sum, row) => rows[row]!.reduce((all, code) => all + code * code, sum), 0) /
    sample.length /
    UNIT ** 2;
  const rate = Math.min(0.05, 0.7 / (energy + 1));
  const batch = 20;
  const batches = VISITS / batch;
  for (let done = 0, next = 0; done < batches; done++) {
    for (let visit = 0; visit < batch; visit++, next = (next + 1) % sample.length) {
      if (next === 0) shuffled(sample, draw);
      const row = rows[sample[next]!]!;
      const shares = softmax(linearScores(model, row));
      for (let at = 0; at < shares.length; at++) {
        const error = Number(at === classes[sample[next]!]) - shares[at]!;
        if (Math.abs(error) < 0.005) continue;
        model.bias[at]! += rate * error;
        addScaled(model.weights[at]!, row, (rate * error) / UNIT ** 2);
      }
    }
    const kept = (1 - rate * penalty) ** batch;
    for (const weights of model.weights) for (let at = 0; at < weights.length; at++) weights[at]! *= kept;
    if (done >= batches / 2) addModel(mean, model, 2 / batches);
  }
  return mean;
}

export function linearScores({ weights, bias }: Linear, row: Row): Scores {
  const scores = new Float64Array(bias.length);
  for (let at = 0; at < scores.length; at++) {
    const own = weights[at]!;
    let sum = bias[at]!;
    for (let column = 0; column < row.length; column++) sum += own[column]! * row[column]!;
    scores[at] = sum;
  }
  return scores;
}

/** Each column's part in one class's score. */
export const linearCredits = ({ weights }: Linear, row: Row, output: number): Float64Array =>
  weights[output]!.map((weight, column) => weight * row[column]!);

function addScaled(to: Float64Array, row: Row, factor: number): void {
  for (let at = 0; at < row.length; at++) to[at]! += factor * row[at]!;
}

function addModel(to: Linear, { weights, bias }: Linear, factor: number): void {
  for (const [at, own] of weights.entries()) {
    const sum = to.weights[at]!;
    for (let column = 0; column < own.length; column++) sum[column]! += factor * own[column]!;
    to.bias[at]! += factor * bias[at]!;
  }
}
