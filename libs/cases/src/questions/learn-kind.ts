import { type Example, Guesser } from './guess';
import { markOf } from './lookups/candidates';
import { distinct, entryOf } from './lookups/chain';
import { type Choice, RulePool } from './lookups/choose-rules';
import { firstPaths, longerPaths } from './lookups/paths';
import type { Kind } from './procedure';
import type { Reference } from './tables/reference';
import { rounded } from './tally';

export const FOLDS = 5;
/** A further hop is tried while less than this share of the found keys is explained. */
const WORTH_ANOTHER_HOP = [0.95, 0.3];
const LEAST_RIGHT_GUESSES = 2;
/** A rule was chosen for fitting its cases, so it will do worse on others. */
const PRIOR_DISCOUNT = 0.75;
const GUESS = 'guess';

export interface Learned extends Omit<Kind, 'templates'> {
  cases: number;
  /** In cross-validation. */
  right: number;
  answered: number;
}

/** How a held-out case was answered. */
interface Trial {
  source: string;
  isRight: boolean;
}

/** The rules and the guess for one kind of question, each with the confidence that held-out cases bear out. */
export function learnKind(examples: Example[], references: readonly Reference[]): Learned {
  const everyCase = examples.map((_, at) => at);
  const pool = poolFor(examples, references);
  const guesser = new Guesser(examples);
  const ruleFor = (rules: Choice[], at: number) =>
    rules.find(({ path, form }) => markOf(form, path.values[at]!, examples[at]!.outcome) !== undefined);
  const fit = (cases: number[]) => {
    const rules = pool.choose(cases);
    const misses = cases.filter((at) => !ruleFor(rules, at));
    return { rules, guess: guesser.choose(misses, cases) };
  };

  const trials: Trial[] = [];
  for (let fold = 0; fold < Math.min(FOLDS, examples.length); fold++) {
    const training = everyCase.filter((at) => at % FOLDS !== fold);
    const { rules, guess } = fit(training);
    for (let at = fold; at < examples.length; at += FOLDS) {
      const { outcome } = examples[at]!;
      const rule = ruleFor(rules, at);
      const values = rule?.path.values[at] ?? [];
      if (rule)
        trials.push({
          source: sourceOf(rule, distinct(values).length > 1),
          isRight: markOf(rule.form, values, outcome)!,
        });
      else if (guess) trials.push({ source: GUESS, isRight: guesser.answer(guess, at, training) === outcome });
    }
  }

  const { rules, guess } = fit(everyCase);
  const from = (source: string) => trials.filter((trial) => trial.source === source);
  const guesses = rightIn(from(GUESS)) >= LEAST_RIGHT_GUESSES ? guess : undefined;
  const counted = trials.filter(({ source }) => guesses || source !== GUESS);
  return {
    rules: rules.map((rule) => {
      const prior = (PRIOR_DISCOUNT * rule.right) / (rule.answered + 1);
      const one = confidenceOf(from(sourceOf(rule, false)), prior);
      const several = confidenceOf(from(sourceOf(rule, true)), prior / 2);
      return { chain: rule.path.chain, form: rule.form, confidence: { one, several } };
    }),
    guess: guesses && { ...guesses, confidence: confidenceOf(from(GUESS), 0) },
    cases: examples.length,
    right: rightIn(counted),
    answered: counted.length,
  };
}

function poolFor(examples: Example[], references: readonly Reference[]): RulePool {
  const everyCase = examples.map((_, at) => at);
  const pool = new RulePool(examples.map(({ outcome }) => outcome));
  let paths = firstPaths(
    examples.map(({ key }) => key),
    references,
  );
  pool.add(paths);
  const found = everyCase.filter((at) => paths.some(({ values }) => values[at]!.length > 0));
  for (const enough of WORTH_ANOTHER_HOP) {
    const rules = pool.choose(everyCase);
    const explained = found.filter((at) => rules.find(({ marks }) => marks[at] !== undefined)?.marks[at]);
    if (explained.length >= found.length * enough) break;
    paths = longerPaths(paths, pool.paths, references);
    pool.add(paths);
  }
  return pool;
}

/** Folds may choose slightly different rules, so trials are pooled by where the rule enters the tables. */
const sourceOf = ({ path }: Choice, hasSeveral: boolean) => `${entryOf(path.chain)}\t${hasSeveral}`;

const rightIn = (trials: Trial[]) => trials.filter(({ isRight }) => isRight).length;

/** The prior counts as one trial. */
const confidenceOf = (trials: Trial[], prior: number) => rounded((rightIn(trials) + prior) / (trials.length + 1));
