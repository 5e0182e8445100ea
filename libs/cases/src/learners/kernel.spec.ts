import { expect, it } from 'vitest';
import { fitKernel, kernelScores } from './kernel';

it('gives each case the held-out scores that a fit without it gives', () => {
  const points = Array.from({ length: 11 }, (_, at) => 2 * Math.sin(at * at));
  const prior = Float64Array.of(0.5, 0.3, 0.2);
  const distances = (from: number, among: number[]) =>
    Float32Array.from(among, (at) => (points[from]! - points[at]!) ** 2);
  const fit = (among: number[]) =>
    fitKernel({ classes: among.map((at) => at % 3), prior }, (row) => distances(among[row]!, among));

  const all = [...points.keys()];
  for (const [left, scores] of fit(all).heldOut.entries()) {
    const rest = all.filter((at) => at !== left);
    const refitted = kernelScores(fit(rest).model, distances(left, rest));
    expect([...scores]).toEqual(Array.from(refitted, (score) => expect.closeTo(score, 5)));
  }
});
