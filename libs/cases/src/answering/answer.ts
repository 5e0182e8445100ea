import type { Features } from '../case';
import { nearestOf, priorOf, voteOf } from '../learners/neighbours';
import { likeliest, type Scores } from '../learners/training';
import type { Fitted } from '../learning/fitted';
import type { Casebook } from './casebook';
import { consult } from './consult';
import { type DecidingFeature, decidingFeatures } from './deciding-features';

export interface CaseEvidence {
  /** `none` is an abstention. */
  basis: 'none' | 'cases' | 'procedure';
  /** The sources of the case's blocks, which tell whether a pretrained model encoded it. */
  encoders: string[];
  /** The likeliest outcomes, likeliest first. */
  probabilities: { outcome: string; probability: number }[];
  /** Nearest first, with a similarity from 0 to 1. */
  similar: { id: string; outcome: string; similarity: number }[];
  /** Empty without a procedure. */
  features: DecidingFeature[];
}

export interface CaseAnswer {
  answer: string | null;
  confidence: number;
  evidence: CaseEvidence;
}

const SHOWN_CASES = 5;
const SHOWN_OUTCOMES = 10;
/** How many verified cases with the very same evidence the learners count for: where that is rare, and where it is the rule. */
const [AGAINST_RARE_TWINS, AGAINST_USUAL_TWINS] = [0.5, 10];

export function answerCase(fitted: Fitted | undefined, casebook: Casebook, features: Features): CaseAnswer {
  const encoders = features.blocks.map(({ source }) => source);
  const { cases } = casebook;
  if (!casebook.canCompare(features)) {
    return {
      answer: null,
      confidence: 0,
      evidence: { basis: 'none', encoders, probabilities: [], similar: [], features: [] },
    };
  }

  // The procedure's outcomes come first, so its classes keep their places.
  const outcomes = [...new Set([...(fitted?.outcomes ?? []), ...cases.map(({ outcome }) => outcome)])];
  const classOf = new Map(outcomes.map((outcome, at) => [outcome, at]));
  const classes = cases.map(({ outcome }) => classOf.get(outcome)!);
  const nearest = nearestOf(casebook.distancesFrom(features));
  const vote = voteOf(nearest, (at) => classes[at]!, priorOf(classes, outcomes.length));

  const consulted = fitted && consult(fitted, features, vote.subarray(0, fitted.outcomes.length));
  let shares = vote;
  if (consulted) {
    // The more of the neighbourhood was verified or corrected since the revision, the less the procedure knows of it.
    const unlearned = nearest.filter(({ at }) => fitted.learned.get(cases[at]!.id) !== cases[at]!.outcome);
    shares = mixed(vote, consulted.probabilities, (unlearned.length / nearest.length) ** 2);
  }
  const { twins, usual } = casebook.twinsOf(features);
  if (twins.length > 0) {
    const repeated = new Float64Array(outcomes.length);
    for (const { outcome } of twins) repeated[classOf.get(outcome)!]! += 1 / twins.length;
    const against = AGAINST_RARE_TWINS + usual * (AGAINST_USUAL_TWINS - AGAINST_RARE_TWINS);
    shares = mixed(repeated, shares, twins.length / (twins.length + against));
  }

  // Laplace's rule leaves room for an outcome that no case has had yet.
  const known = (cases.length + 1) / (cases.length + 2);
  const probabilities = outcomes
    .map((outcome, at) => ({ outcome, probability: rounded(shares[at]! * known) }))
    .sort((a, b) => b.probability - a.probability)
    .slice(0, SHOWN_OUTCOMES);
  const { outcome: answer, probability: confidence } = probabilities[0]!;
  const similar = nearest.slice(0, SHOWN_CASES).map(({ at, distance }) => {
    const { id, outcome } = cases[at]!;
    return { id, outcome, similarity: rounded(Math.exp(-distance)) };
  });
  const own = classOf.get(answer)!;
  const deciding =
    consulted && own < fitted.outcomes.length
      ? decidingFeatures(fitted, features, consulted.opinions, own, likeliest(consulted.probabilities.with(own, -1)))
      : [];
  const basis = consulted ? 'procedure' : 'cases';
  return { answer, confidence, evidence: { basis, encoders, probabilities, similar, features: deciding } };
}

const mixed = (first: Scores, second: Scores, partOfFirst: number): Scores =>
  first.map((share, at) => partOfFirst * share + (1 - partOfFirst) * (second[at] ?? 0));

const rounded = (figure: number) => Number(figure.toFixed(4));
