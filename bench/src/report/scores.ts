import { bootstrap, mean } from '../statistics/bootstrap';
import { benjaminiHochberg, compare } from '../statistics/significance';
import { signed, withInterval, type Table } from './report';

/** Each arm's score on each case, in one order of cases. */
export class Scores {
  private readonly byArm = new Map<string, { group: string; score: number }[]>();

  add(arm: string, score: number | boolean, group = ''): void {
    const scores = this.byArm.get(arm) ?? [];
    scores.push({ group, score: Number(score) });
    this.byArm.set(arm, scores);
  }

  get arms(): string[] {
    return [...this.byArm.keys()];
  }

  get groups(): string[] {
    return [...new Set([...this.byArm.values()].flat().map(({ group }) => group))];
  }

  of(arm: string, group?: string): number[] {
    const scores = this.byArm.get(arm) ?? [];
    return scores.filter((one) => group === undefined || one.group === group).map(({ score }) => score);
  }

  mean(arm: string, group?: string): number {
    return mean(this.of(arm, group));
  }
}

export type Column = [heading: string, cell: (arm: string) => string];

export const writeP = (p: number): string => (p < 0.001 ? '< 0.001' : p.toFixed(3));

/** Each arm's mean, and the first arm's lead over it. The table's tests are one family for the correction. */
export function comparisonTable(title: string, measure: string, scores: Scores, columns: Column[] = []): Table {
  const [first = '', ...others] = scores.arms;
  const comparisons = others.map((arm) => compare(scores.of(first), scores.of(arm)));
  const adjusted = benjaminiHochberg(comparisons.map(({ p }) => p));
  const rows = scores.arms.map((arm, place) => {
    const comparison = comparisons[place - 1];
    return [
      arm,
      withInterval(bootstrap(scores.of(arm), mean)),
      comparison ? withInterval(comparison.difference, signed) : '',
      comparison ? `${writeP(adjusted[place - 1] as number)} ${comparison.test[0]}` : '',
      ...columns.map(([, cell]) => cell(arm)),
    ];
  });
  return {
    title: `${title} (n = ${scores.of(first).length})`,
    rows: [['Arm', measure, `${first}'s lead`, 'q', ...columns.map(([heading]) => heading)], ...rows],
  };
}

export const groupColumns = (scores: Scores, groups: readonly string[] = scores.groups): Column[] =>
  groups.map((group) => [group, (arm) => scores.mean(arm, group).toFixed(3)]);
