import type { Scores } from './training';

export interface Neighbour {
  /** Its place among the cases. */
  at: number;
  distance: number;
}

/** How much the prior counts, in cases as near as the nearest. */
const DOUBT = 1;

/** The nearest, nearest first, and the newer of two that are equally near. Their number grows with the root of all. */
export function nearestOf(distances: ArrayLike<number>): Neighbour[] {
  const most = Math.max(5, Math.round(Math.sqrt(distances.length)));
  const nearest: Neighbour[] = [];
  for (let at = distances.length - 1; at >= 0; at--) {
    const distance = distances[at]!;
    if (!(distance < (nearest[most - 1]?.distance ?? Infinity))) continue;
    nearest.splice(nearest.findLastIndex((one) => one.distance <= distance) + 1, 0, { at, distance });
    if (nearest.length > most) nearest.pop();
  }
  return nearest;
}

/** Each class's probability. A neighbour's vote fades with how much further it is than the nearest. */
export function voteOf(nearest: readonly Neighbour[], classOf: (at: number) => number, prior: Scores): Scores {
  const votes = prior.map((share) => share * DOUBT);
  const [closest = 0, furthest = 0] = [nearest[0]?.distance, nearest.at(-1)?.distance];
  for (const { at, distance } of nearest)
    votes[classOf(at)]! += Math.exp((-2 * (distance - closest)) / (furthest - closest || 1));
  const total = votes.reduce((sum, vote) => sum + vote);
  return votes.map((vote) => vote / total);
}

/** Each class's share, with one imaginary case of each. */
export function priorOf(classes: readonly number[], classCount: number): Scores {
  const counts = new Float64Array(classCount).fill(1);
  for (const own of classes) counts[own]!++;
  return counts.map((count) => count / (classes.length + classCount));
}
