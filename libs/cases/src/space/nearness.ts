import type { View } from './view';

/**
 * Each view's part in a distance over several. It grows slowly with the number of columns, so that eight fields are
 * not drowned by a vector of hundreds, and two do not count as much as it.
 */
function partsOf(views: readonly View[]): number[] {
  const sizes = views.map(({ data }) => Math.log1p(data.columns.length));
  const total = sizes.reduce((sum, size) => sum + size, 0);
  return sizes.map((size) => size / total);
}

/** `byView` has each view's distances to the same cases. */
export function blended(views: readonly View[], byView: readonly ArrayLike<number>[], count: number): Float32Array {
  const distances = new Float32Array(count);
  for (const [view, part] of partsOf(views).entries()) {
    const own = byView[view]!;
    for (let at = 0; at < count; at++) distances[at]! += part * own[at]!;
  }
  return distances;
}
