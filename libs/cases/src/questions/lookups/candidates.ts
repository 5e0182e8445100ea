import { commonest, groupBy } from '../tally';
import { canonical } from '../wording/text';
import { type Form, formsGiving, mapKeyOf, PICKS, render } from './form';
import type { Path } from './paths';

/** A rule that might be adopted. Cases are named by their place among the cases of the kind. */
export interface Candidate {
  path: Path;
  form: Form;
  /** For each case: right, wrong, or undefined where the rule gives no answer. */
  marks: (boolean | undefined)[];
}

const FORMS_PER_PATH = 12;

/** The ways of copying a path's values that explain some outcome. */
export function copyCandidates(path: Path, outcomes: string[]): Candidate[] {
  const proposed = path.values.flatMap((values, at) => formsGiving(outcomes[at]!, values));
  return [...groupBy(proposed, (form) => JSON.stringify(form)).values()]
    .sort((a, b) => b.length - a.length)
    .filter((same, rank) => rank < FORMS_PER_PATH || same[0]!.prefix + same[0]!.suffix === '')
    .map((same) => same[0]!)
    .sort((a, b) => PICKS.indexOf(a.pick) - PICKS.indexOf(b.pick))
    .map((form) => ({ path, form, marks: path.values.map((values, at) => markOf(form, values, outcomes[at]!)) }));
}

export function markOf(form: Form, values: string[], outcome: string): boolean | undefined {
  const answer = render(form, values);
  return answer === undefined ? undefined : canonical(answer) === canonical(outcome);
}

const mapKeys = new WeakMap<Path, string[]>();

/** A table from values to outcomes. It could learn any case by heart, so each is marked by the other cases alone. */
export function mapCandidate(path: Path, outcomes: string[], cases: number[]): Candidate {
  const keys = mapKeys.get(path) ?? path.values.map(mapKeyOf);
  mapKeys.set(path, keys);
  const found = cases.filter((at) => keys[at] !== '');
  const groups = [...groupBy(found, (at) => keys[at]!)].map(([value, members]) => {
    const best = commonest(members.map((at) => outcomes[at]!))!;
    const rival = commonest(members.map((at) => outcomes[at]!).filter((outcome) => outcome !== best.value));
    return { value, members, answer: best.value, isClear: best.count - 1 > (rival?.count ?? 0) };
  });
  const usual = commonest(groups.map(({ answer }) => answer));
  const otherwise = usual && usual.count >= Math.max(2, (groups.length * 2) / 3) ? usual.value : undefined;
  const marks: Candidate['marks'] = [];
  for (const { members, answer, isClear } of groups) {
    for (const at of members) {
      if (members.length > 1) marks[at] = isClear && outcomes[at] === answer;
      else if (otherwise !== undefined) marks[at] = outcomes[at] === otherwise;
    }
  }
  return { path, marks, form: { type: 'map', answers: groups.map(({ value, answer }) => [value, answer]), otherwise } };
}
