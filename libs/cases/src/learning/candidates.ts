import type { Features } from '../case';
import { fitBoosted } from '../learners/boosted';
import { fitForest } from '../learners/forest';
import { fitKernel } from '../learners/kernel';
import { fitLinear } from '../learners/linear';
import { nearestOf, priorOf, voteOf } from '../learners/neighbours';
import type { Scores, Trained } from '../learners/training';
import { blended } from '../space/nearness';
import { joined, type Row, sourcesOf, View } from '../space/view';
import type { Model } from './fitted';
import type { LearnerName } from './recipe';

/** The fewest cases that can be cross-validated. */
export const FEWEST_CASES = 10;

/** One view of all the cases. */
export interface Sheet {
  view: View;
  rows: (Row | undefined)[];
  /** Between every two cases. */
  distances: Float32Array[];
}

export interface Trial extends Trained<Model> {
  sheets: Sheet[];
  /** The cases that it could read, which `heldOut` follows. */
  places: number[];
}

export function sheetsOf(cases: readonly Features[]): Sheet[] {
  const sheets: Sheet[] = [];
  for (const source of sourcesOf(cases)) {
    const view = View.of(source, cases);
    if (view.data.columns.length === 0) continue;
    const rows: Sheet['rows'] = [];
    const distances = cases.map(() => new Float32Array(cases.length));
    for (const [at, features] of cases.entries()) {
      const row = view.read(features);
      view
        .distances(row, rows)
        .forEach((distance, other) => (distances[at]![other] = distances[other]![at] = distance));
      rows.push(row);
    }
    if (rows.filter(Boolean).length >= FEWEST_CASES) sheets.push({ view, rows, distances });
  }
  return sheets;
}

/**
 * Trees and the linear model read the named values, so a case that no pretrained model encoded is still answered. The
 * fields, which come first, and each vector are also tried alone, lest the other sources drown them.
 */
export function candidatesOf(sheets: readonly Sheet[]): [LearnerName, Sheet[]][] {
  const all = [...sheets];
  const named = sheets.filter(({ view }) => view.named);
  const candidates: [LearnerName, Sheet[]][] = [['neighbours', all]];
  if (named.length > 0) candidates.push(['linear', named], ['forest', named], ['boosted trees', named]);
  if (named.length > 1) candidates.push(['forest', named.slice(0, 1)]);
  if (all.length > 0) candidates.push(['kernel', all]);
  for (const sheet of all) if (all.length > 1 && !sheet.view.named) candidates.push(['kernel', [sheet]]);
  return candidates;
}

/** Gives nothing if too few cases have all that the learner reads. */
export function tryCandidate(
  learner: LearnerName,
  sheets: Sheet[],
  allClasses: readonly number[],
  classCount: number,
): Trial | undefined {
  const places = [...allClasses.keys()].filter(
    (at) => learner === 'neighbours' || sheets.every(({ rows }) => rows[at]),
  );
  if (places.length < FEWEST_CASES) return undefined;
  const classes = places.map((at) => allClasses[at]!);
  const prior = priorOf(classes, classCount);
  const views = sheets.map(({ view }) => view);
  const distancesOf = (row: number) => {
    const toAll = blended(
      views,
      sheets.map(({ distances }) => distances[places[row]!]!),
      allClasses.length,
    );
    return places.length === toAll.length ? toAll : Float32Array.from(places, (at) => toAll[at]!);
  };

  if (learner === 'kernel') return { sheets, places, ...fitKernel({ classes, prior }, distancesOf) };
  if (learner === 'neighbours') {
    const heldOut: Scores[] = [];
    for (const row of places) {
      const nearest = nearestOf(distancesOf(row).fill(Infinity, row, row + 1));
      heldOut.push(voteOf(nearest, (at) => classes[at]!, prior).map(Math.log));
    }
    return { sheets, places, model: { learner }, heldOut };
  }
  const fit = { linear: fitLinear, forest: fitForest, 'boosted trees': fitBoosted }[learner];
  const rows = places.map((at) => joined(sheets.map((sheet) => sheet.rows[at]!)));
  return { sheets, places, ...fit({ rows, classes, prior }) };
}
