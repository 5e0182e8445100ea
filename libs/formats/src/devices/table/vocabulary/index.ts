import { entriesOf, Lexicon, metricOf, rowsOf } from '@carethread/clinical';
import de from './de.tsv?raw';
import en from './en.tsv?raw';
import es from './es.tsv?raw';
import fr from './fr.tsv?raw';
import it from './it.tsv?raw';
import ja from './ja.tsv?raw';
import ko from './ko.tsv?raw';
import nl from './nl.tsv?raw';
import pl from './pl.tsv?raw';
import pt from './pt.tsv?raw';
import ru from './ru.tsv?raw';
import sv from './sv.tsv?raw';
import zh from './zh.tsv?raw';

/** Lower-case letters and digits only, so that `heartRate`, "Heart rate" and `HEART_RATE` are one word. */
export const folded = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/ß/g, 'ss')
    .replace(/[^\p{L}\p{N}]/gu, '');

const SPELLINGS = [en, zh, de, fr, es, it, pt, nl, sv, pl, ru, ja, ko]
  .flatMap(rowsOf)
  .flatMap(([meaning = '', all]) => entriesOf(all).map((spelling) => [folded(spelling), meaning] as const));

/** The folded spellings of these meanings, each with the one that it has. */
export const wordsFor = (meanings: readonly string[]): Map<string, string> =>
  new Map(SPELLINGS.filter(([, meaning]) => meanings.includes(meaning)));

let metricWords: Map<string, string> | undefined;

/** Names of metrics. Of daily ones only steps and sleep: a column of calories may be eaten or burned, or a goal. */
export function wordsForMetrics(): Map<string, string> {
  const isRead = (id: string) => ['steps', 'sleep'].includes(id) || (metricOf(id) && !metricOf(id)?.daily);
  return (metricWords ??= new Map([
    ...Lexicon.standard()
      .concepts.filter(({ kind, id }) => kind === 'measurement' && isRead(id))
      .flatMap(({ id, name, synonyms, ambiguousNames = [] }) =>
        [name.en, name.zh, id, ...synonyms.filter((each) => !ambiguousNames.includes(each))].map(
          (each) => [folded(each), id] as const,
        ),
      ),
    ...SPELLINGS.filter(
      ([, meaning]) => isRead(meaning) || ['blood-pressure', 'sleep-stage', 'other'].includes(meaning),
    ),
  ]));
}
