import { keyOf, tidy, wordsOf } from '../wording/text';
import { Postings } from './postings';

/** How a key finds a value: as the whole of it, as its first words, as some of its words, or as the most alike. */
export const MATCHES = ['exact', 'start', 'words', 'closest'] as const;
export type Match = (typeof MATCHES)[number];

/** A value that more rows share is a category, not a key. */
export const MOST_ROWS = 500;
const MOST_ROWS_OF_WORD = 2000;
const MOST_WORDS = 40;
const SAMPLED_ROWS = 2000;
const SHORTLIST = 20;
const LEAST_LIKENESS = 0.5;

/** One column of a reference table. Each index is built when it is first needed. */
export class Column {
  /** Whether values have several words, so that part of one can be a key. */
  readonly hasPhrases: boolean;
  private readonly separator: RegExp | undefined;
  private byValue?: Postings;
  private byWord?: Postings;

  constructor(
    readonly name: string,
    private readonly rowCount: number,
    readonly cell: (row: number) => string,
  ) {
    const size = Math.min(rowCount, SAMPLED_ROWS);
    const sample = Array.from({ length: size }, (_, at) => Math.floor((at * rowCount) / size));
    this.separator = separatorOf(sample.map(cell));
    const values = sample.flatMap((row) => this.values(row));
    this.hasPhrases = values.filter((value) => / |\p{sc=Han}{3}/u.test(value)).length > values.length / 5;
  }

  values(row: number): string[] {
    const cell = this.cell(row);
    if (!(this.separator ?? BAR).test(cell)) return isValue(cell) ? [cell] : [];
    return cell
      .split(this.separator ?? BAR)
      .map((value) => value.trim())
      .filter(isValue);
  }

  rowsFor(key: string, match: Match, most = MOST_ROWS): number[] {
    if (match === 'exact') return this.equalTo(key, most);
    const words = wordsOf(key);
    if (words.length > MOST_WORDS) return [];
    const rows = match === 'closest' ? this.closestTo(words) : this.containing(words, match);
    return rows.length > most ? [] : rows;
  }

  private equalTo(key: string, most: number): number[] {
    this.byValue ??= new Postings(this.rowCount, (row) => this.values(row).map(keyOf));
    const wanted = keyOf(key);
    const rows = (this.byValue.rowsOf(wanted, most) ?? []).filter((row) =>
      this.values(row).some((value) => keyOf(value) === wanted),
    );
    if (rows.length < 2 || this.hasPhrases) return rows;
    // Case is all that tells some identifiers apart, as with CO and Co.
    const asTyped = rows.filter((row) => this.values(row).some((value) => tidy(value) === key));
    return asTyped.length > 0 ? asTyped : rows;
  }

  private containing(words: string[], match: 'start' | 'words'): number[] {
    const [rarest = []] = words
      .map((word) => this.rowsOfWord(word))
      .filter((rows) => rows !== undefined)
      .sort((a, b) => a.length - b.length);
    const fits = (own: string[]) =>
      words.every((word, at) => (match === 'start' ? own[at] === word : own.includes(word)));
    return rarest.filter((row) => this.values(row).map(wordsOf).some(fits));
  }

  /** By Dice's coefficient, in which a rare word weighs more. */
  private closestTo(words: string[]): number[] {
    const weights = new Map<string, number>();
    const weightOf = (word: string) => {
      if (!weights.has(word)) {
        const count = this.rowsOfWord(word)?.length ?? this.rowCount / 4;
        weights.set(word, Math.log(1 + this.rowCount / (1 + count)));
      }
      return weights.get(word)!;
    };
    const weigh = (some: string[]) => some.reduce((sum, word) => sum + weightOf(word), 0);
    const wanted = [...new Set(words)];
    const whole = weigh(wanted);
    const shared = new Map<number, number>();
    for (const word of wanted) {
      for (const row of this.rowsOfWord(word) ?? []) shared.set(row, (shared.get(row) ?? 0) + weightOf(word));
    }
    const likenessOf = (value: string) => {
      const own = [...new Set(wordsOf(value))];
      return (2 * weigh(own.filter((word) => wanted.includes(word)))) / (whole + weigh(own));
    };
    const scored = [...shared]
      .filter(([, weight]) => weight > whole / 4)
      .sort(([a, first], [b, second]) => second - first || this.cell(a).length - this.cell(b).length)
      .slice(0, SHORTLIST)
      .map(([row]) => ({ row, likeness: Math.max(...this.values(row).map(likenessOf)) }));
    const best = Math.max(LEAST_LIKENESS, ...scored.map(({ likeness }) => likeness));
    return scored
      .filter(({ likeness }) => likeness > best - 1e-9)
      .map(({ row }) => row)
      .sort((a, b) => a - b);
  }

  private rowsOfWord(word: string): number[] | undefined {
    this.byWord ??= new Postings(this.rowCount, (row) => wordsOf(this.cell(row)));
    return this.byWord.rowsOf(word, MOST_ROWS_OF_WORD);
  }
}

const BAR = /\|/;

const isValue = (text: string) => text !== '' && text !== '-';

/** A bar always separates values. Other signs also occur inside names and numbers, so the column must show a list. */
function separatorOf(cells: string[]): RegExp | undefined {
  const having = (sign: RegExp) => cells.filter((cell) => sign.test(cell));
  if (having(BAR).length > 0) return undefined;
  if (having(/[;；、]/).length > cells.length / 20) return /[|;；、]/;
  const withCommas = having(/[,，]/);
  const lists = withCommas.filter((cell) => !/[^,，] |\d,\d/.test(cell));
  return lists.length > withCommas.length * 0.8 ? /[|,，]/ : undefined;
}
