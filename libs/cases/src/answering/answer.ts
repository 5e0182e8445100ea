import type { Features } from '../case';
import type { Fitted } from '../learning/revise';
import type { Casebook } from './casebook';

export interface CaseEvidence {
  /** `none` is an abstention. */
  basis: 'none' | 'cases' | 'procedure';
  /** The sources of the case's blocks, which tell whether a pretrained model encoded it. */
  encoders: string[];
  /** The likeliest outcomes, likeliest first. */
  probabilities: { outcome: string; probability: number }[];
  /** Nearest first, with a similarity from 0 to 1. */
  similar: { id: string; outcome: string; similarity: number }[];
  /** What spoke most for the answer, with this case's own value if it has one that can be read. */
  features: { name: string; value?: number | string; weight: number }[];
}

export interface CaseAnswer {
  answer: string | null;
  confidence: number;
  evidence: CaseEvidence;
}

export function answerCase(fitted: Fitted | undefined, casebook: Casebook, features: Features): CaseAnswer {
  const pairsOf = ({ blocks }: Features) =>
    blocks.flatMap((block) => ('names' in block ? block.names.map((name, at) => `${name}=${block.values[at]}`) : []));
  const own = new Set(pairsOf(features));
  const similar = casebook.cases
    .map(({ id, outcome, features: other }) => ({
      id,
      outcome,
      similarity: pairsOf(other).filter((pair) => own.has(pair)).length / (own.size || 1),
    }))
    .sort((a, b) => b.similarity - a.similarity)
    .slice(0, 5);
  const probabilities = [...new Set(similar.map(({ outcome }) => outcome))]
    .map((outcome) => ({ outcome, probability: similar.filter((one) => one.outcome === outcome).length / 6 }))
    .sort((a, b) => b.probability - a.probability);
  const basis = similar.length === 0 ? 'none' : fitted ? 'procedure' : 'cases';
  const encoders = features.blocks.map(({ source }) => source);
  return {
    answer: probabilities[0]?.outcome ?? null,
    confidence: probabilities[0]?.probability ?? 0,
    evidence: { basis, encoders, probabilities, similar, features: [] },
  };
}
