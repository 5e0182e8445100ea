import { commonest } from '../tally';
import { type Candidate, copyCandidates, mapCandidate } from './candidates';
import { entryOf } from './chain';
import type { Path } from './paths';

const MOST_RULES = 8;
const MOST_MAPPED = 50;
const LEAST_PRECISION = 0.25;
const BACKUP_PRECISION = 0.8;
const COST_OF_HOP = 0.1;

export interface Choice extends Candidate {
  right: number;
  answered: number;
}

/** All that could answer one kind of question. */
export class RulePool {
  readonly paths: Path[] = [];
  private readonly copies: Candidate[] = [];
  private readonly mappable: Path[] = [];

  constructor(private readonly outcomes: string[]) {}

  add(paths: Path[]): void {
    this.paths.push(...paths);
    for (const path of paths) this.copies.push(...copyCandidates(path, this.outcomes));
    // Maps are fitted anew in each fold, so only the paths whose values repeat most are tried.
    const repeats = paths.map((path) => ({
      path,
      count: path.found - new Set(path.values.map(([first]) => first)).size,
    }));
    const kept = new Set(
      repeats
        .sort((a, b) => b.count - a.count)
        .slice(0, MOST_MAPPED)
        .map(({ path }) => path),
    );
    this.mappable.push(...paths.filter((path) => kept.has(path)));
  }

  /** A decision list: the surest rule first, then the surest for the cases that it leaves, and so on. */
  choose(cases: number[]): Choice[] {
    const chosen: Choice[] = [];
    let left = cases;
    while (left.length > 0 && chosen.length < MOST_RULES) {
      const open = left;
      const next = ranked([...this.copies, ...this.maps(open)], open).find((choice) => this.earnsPlace(choice, open));
      if (!next) break;
      chosen.push(next);
      left = open.filter((at) => next.marks[at] === undefined);
    }
    return [...chosen, ...this.backups(chosen, cases)].slice(0, MOST_RULES);
  }

  private maps(cases: number[]): Candidate[] {
    const repeats = new Set(cases.map((at) => this.outcomes[at])).size <= cases.length / 2;
    return repeats ? this.mappable.map((path) => mapCandidate(path, this.outcomes, cases)) : [];
  }

  /** Among hundreds of candidates some fit by luck, so a rule with more freedom must gain more over guessing. */
  private earnsPlace({ path, form, marks, right, answered }: Choice, cases: number[]): boolean {
    if (right < answered * LEAST_PRECISION) return false;
    const guessed = (some: number[]) => (commonest(some.map((at) => this.outcomes[at]))?.count ?? 1) - 1;
    const gain = right + guessed(cases.filter((at) => marks[at] === undefined)) - guessed(cases);
    if (form.type === 'map') return gain >= Math.max(2, Math.sqrt(cases.length) * (right === answered ? 0.5 : 1));
    const isPlain = path.chain.length === 1 && form.prefix + form.suffix === '' && form.pick !== 'count';
    return gain >= (isPlain ? 1 : right === answered ? 2 : 1 + path.chain.length);
  }

  /** Another way in that was never needed, but agrees with the cases: a second table may know keys that the first lacks. */
  private backups(chosen: Choice[], cases: number[]): Choice[] {
    if (chosen.length === 0) return [];
    const entries = new Set(chosen.map(({ path }) => entryOf(path.chain)));
    const exact = [...this.copies, ...this.maps(cases)].filter(({ path }) => path.chain[0].match === 'exact');
    return ranked(exact, cases).filter(
      (choice) =>
        choice.right >= Math.max(2, choice.answered * BACKUP_PRECISION) &&
        this.earnsPlace(choice, cases) &&
        entries.size < entries.add(entryOf(choice.path.chain)).size,
    );
  }
}

function ranked(candidates: Candidate[], cases: number[]): Choice[] {
  const choices: Choice[] = [];
  for (const candidate of candidates) {
    let [right, answered] = [0, 0];
    for (const at of cases) {
      if (candidate.marks[at] !== undefined) answered++;
      if (candidate.marks[at]) right++;
    }
    if (right > 0) choices.push({ ...candidate, right, answered });
  }
  const scoreOf = ({ path, right, answered }: Choice) => right / (answered + 1.5) - COST_OF_HOP * path.chain.length;
  return choices.sort((a, b) => scoreOf(b) - scoreOf(a));
}
