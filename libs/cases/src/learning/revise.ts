import { MOST_CASES, type VerifiedCase } from '../case';
import { priorOf } from '../learners/neighbours';
import { FOLDS, foldsOf, likeliest, logLossOf, type Scores } from '../learners/training';
import { calibrate, type Calibration, opinionOf } from './calibration';
import { candidatesOf, FEWEST_CASES, sheetsOf, type Trial, tryCandidate } from './candidates';
import { storeFitted } from './fitted';
import { fitPool, type Inputs, pooled } from './pooling';
import type { Candidate, Recipe, Revision, Score } from './recipe';

/** Rarer outcomes than these are left to the neighbours. */
const MOST_OUTCOMES = 50;

/**
 * Chooses and fits a recipe by cross-validation. Cases come oldest first, and the same cases give the same result:
 * `previous` is only scored. Gives nothing while there are too few cases. It computes for seconds without a pause,
 * so a service runs it in a worker thread.
 */
export async function reviseProcedure(
  cases: readonly VerifiedCase[],
  labels: readonly string[],
  previous?: Recipe,
): Promise<Revision | undefined> {
  const newest = cases.slice(-MOST_CASES);
  const outcomes = outcomesOf(newest, labels);
  const usable = newest.filter(({ outcome }) => outcomes.includes(outcome));
  return usable.length < FEWEST_CASES ? undefined : revise(usable, outcomes, previous);
}

function revise(cases: readonly VerifiedCase[], outcomes: string[], previous?: Recipe): Revision {
  const classes = cases.map(({ outcome }) => outcomes.indexOf(outcome));
  const prior = priorOf(classes, outcomes.length);
  const logPrior = prior.map(Math.log);
  const sheets = sheetsOf(cases.map(({ features }) => features));

  const trials: (Trial & { candidate: Candidate; calibration: Calibration; score: Score })[] = [];
  const opinions = cases.map((): Scores[] => []);
  for (const [learner, read] of candidatesOf(sheets)) {
    const trial = tryCandidate(learner, read, classes, outcomes.length);
    if (!trial) continue;
    const own = trial.places.map((at) => classes[at]!);
    const calibration = calibrate(learner, trial.heldOut, own, logPrior);
    const said = new Map(trial.places.map((at, row) => [at, opinionOf(trial.heldOut[row]!, calibration, logPrior)]));
    for (const [at, all] of opinions.entries()) all.push(said.get(at) ?? new Float64Array(outcomes.length));
    const score = scoreOf(
      [...said.values()].map((opinion) => pooled(logPrior, [opinion], [1])),
      own,
    );
    trials.push({
      ...trial,
      candidate: { learner, features: read.map(({ view }) => view.source) },
      calibration,
      score,
    });
  }

  const weights = fitPool(logPrior, opinions, classes);
  const chosen = scoreOf(crossPooled(logPrior, opinions, classes), classes);
  const members = trials.map((trial, at) => ({ ...trial, weight: weights[at]! })).filter(({ weight }) => weight > 0);
  const total = weights.reduce((sum, weight) => sum + weight);
  const recipe: Recipe = {
    members: members.map(({ candidate, weight }) => ({ ...candidate, weight: rounded(weight / total) })),
    temperature: total > 0 ? rounded(1 / total) : 1,
  };
  const before = previous && trials.map(({ candidate }) => weightIn(previous, candidate));
  const evidence = {
    cases: cases.length,
    folds: FOLDS,
    candidates: trials.map(({ candidate, score }) => ({ ...candidate, ...score })),
    baseline: scoreOf(
      cases.map(() => logPrior),
      classes,
    ),
    ...(before && {
      previous: scoreOf(
        opinions.map((own) => pooled(logPrior, own, before)),
        classes,
      ),
    }),
    chosen,
  };

  const compared = new Set(members.flatMap((member) => (member.model.learner === 'kernel' ? member.sheets : [])));
  const fitted = storeFitted({
    recipe,
    outcomes,
    prior,
    learned: cases.map(({ id, outcome }) => [id, outcome]),
    views: sheets.map(({ view }) => view.data),
    rows: sheets.map((sheet) => (compared.has(sheet) ? sheet.rows.map((row) => row ?? null) : [])),
    members: members.map(({ model, calibration, weight, sheets: read }) => ({
      model,
      calibration,
      weight,
      views: read.map((sheet) => sheets.indexOf(sheet)),
    })),
  });
  return { recipe, evidence, fitted };
}

/** Each case's logits under weights that were fitted without its fold, so that the choice of weights is scored too. */
function crossPooled(logPrior: Scores, opinions: Inputs, classes: readonly number[]): Scores[] {
  const folds = foldsOf(classes);
  const weights: number[][] = [];
  for (let fold = 0; fold < FOLDS; fold++) {
    const outside = (_: unknown, at: number) => folds[at] !== fold;
    weights.push(fitPool(logPrior, opinions.filter(outside), classes.filter(outside)));
  }
  return opinions.map((own, at) => pooled(logPrior, own, weights[folds[at]!]!));
}

/** Commonest first and then by first appearance, so that what an outcome is called changes nothing. */
function outcomesOf(cases: readonly VerifiedCase[], labels: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const { outcome } of cases) counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
  const seen = [...counts].sort((a, b) => b[1] - a[1]).map(([outcome]) => outcome);
  return [...new Set([...seen, ...labels])].slice(0, MOST_OUTCOMES);
}

function weightIn({ members, temperature }: Recipe, { learner, features }: Candidate): number {
  const same = members.find((one) => one.learner === learner && one.features.join() === features.join());
  return (same?.weight ?? 0) / temperature;
}

const scoreOf = (logits: readonly Scores[], classes: readonly number[]): Score => ({
  accuracy: rounded(logits.filter((one, at) => likeliest(one) === classes[at]).length / classes.length),
  logLoss: rounded(logLossOf(logits, classes)),
});

const rounded = (figure: number) => Number(figure.toFixed(4));
