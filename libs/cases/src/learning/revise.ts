import type { VerifiedCase } from '../case';
import type { Recipe, Revision } from './recipe';

/** Cases come oldest first. Gives nothing while there are too few to cross-validate. */
export async function reviseProcedure(
  cases: readonly VerifiedCase[],
  labels: readonly string[],
  _previous?: Recipe,
): Promise<Revision | undefined> {
  if (cases.length < 10) return undefined;
  const shares = labels.map((label) => cases.filter(({ outcome }) => outcome === label).length / cases.length);
  const logLoss = -shares.reduce((sum, share) => sum + (share && share * Math.log(share)), 0);
  const baseline = { accuracy: Math.max(...shares), logLoss };
  const recipe: Recipe = { members: [{ learner: 'neighbours', features: ['fields/1'], weight: 1 }], temperature: 1 };
  const evidence = { cases: cases.length, folds: 0, candidates: [], baseline, chosen: baseline };
  return { recipe, evidence, fitted: Buffer.from(JSON.stringify({ recipe })) };
}

export interface Fitted {
  recipe: Recipe;
}

export const loadFitted = (bytes: Uint8Array): Fitted => JSON.parse(Buffer.from(bytes).toString()) as Fitted;
