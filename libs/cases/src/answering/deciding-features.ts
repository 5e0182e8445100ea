import type { Features } from '../case';
import { boostedCredits } from '../learners/boosted';
import { forestCredits } from '../learners/forest';
import { linearCredits } from '../learners/linear';
import type { Fitted } from '../learning/fitted';
import { blockOf, type View } from '../space/view';
import type { Opinion } from './consult';

export interface DecidingFeature {
  name: string;
  /** This case's own. A missing value has none, nor has a pretrained model's vector. */
  value?: number | string;
  /** Its share of all that spoke for the answer. */
  weight: number;
}

const SHOWN = 5;

/** What spoke most for one outcome against its nearest rival, by the members that can tell. */
export function decidingFeatures(
  fitted: Fitted,
  features: Features,
  opinions: readonly Opinion[],
  outcome: number,
  rival: number,
): DecidingFeature[] {
  const credits = new Map(fitted.views.map((view) => [view, new Map<string | undefined, number>()]));
  const credit = (view: View, name: string | undefined, weight: number) => {
    const own = credits.get(view)!;
    own.set(name, (own.get(name) ?? 0) + weight);
  };
  for (const opinion of opinions) {
    const { model, weight, calibration, views } = opinion.member;
    const read = views.map((at) => fitted.views[at]!);
    // A vector's places mean nothing apart, so it is credited whole.
    if (model.learner === 'kernel' && read.length === 1 && !read[0]!.named) {
      credit(read[0]!, undefined, weight * (opinion.scores[outcome]! - opinion.scores[rival]!));
    }
    const [given, against] = [outcome, rival].map((output) => creditsOf(opinion, output));
    if (!given || !against) continue;
    let at = 0;
    for (const view of read) {
      for (const { name } of view.data.columns)
        credit(view, name, weight * calibration.scale * (given[at]! - against[at++]!));
    }
  }
  const speaking = [...credits]
    .flatMap(([view, own]) => Array.from(own, ([name, weight]) => ({ view, name, weight })))
    .filter(({ weight }) => weight > 0)
    .sort((a, b) => b.weight - a.weight);
  const total = speaking.reduce((sum, { weight }) => sum + weight, 0);
  return speaking.slice(0, SHOWN).map(({ view, name, weight }) => {
    const block = blockOf(features, view.source);
    const value = block && 'names' in block && name !== undefined ? block.values[block.names.indexOf(name)] : undefined;
    return {
      name: name ?? view.source,
      ...(value !== undefined && { value }),
      weight: Number((weight / total).toFixed(4)),
    };
  });
}

function creditsOf({ member: { model }, row, scores }: Opinion, output: number): Float64Array | undefined {
  if (model.learner === 'linear') return linearCredits(model, row, output);
  if (model.learner === 'forest') return forestCredits(model, row, output, scores.length);
  return model.learner === 'boosted trees' ? boostedCredits(model, row, output) : undefined;
}
