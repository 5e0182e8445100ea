import { metricOf, rowsOf } from '@carethread/clinical';
import { UnreadableFileError } from '../../reader';
import { quoted } from '../sample';
import table from './usual-units.tsv?raw';

const USUAL = rowsOf(table).map(([metric, unit = '', least, most, locales]) => ({
  metric,
  unit,
  least: Number(least),
  most: Number(most),
  locales,
}));
/** Spellings of one unit, which leave nothing to choose. */
const SAME_AS_STANDARD = ['count', '/d', 'mEq/L'];
/** In China, a weight above this is more often in 斤 than in kilograms. */
const LIKELY_JIN = 90;

/** The unit of a column that states none: by its values, then by the locale, and otherwise the file is refused. */
export function missingUnit(
  { metric, heading, values }: { metric: string; heading: string; values: readonly number[] },
  locale: string,
): { unit: string; warning?: string } {
  const units = metricOf(metric)?.units.filter((unit) => !SAME_AS_STANDARD.includes(unit)) ?? [''];
  const median = [...values].sort((a, b) => a - b)[values.length >> 1];
  if (units.length === 1 || median === undefined) return { unit: units[0] ?? '' };
  const known = USUAL.filter((each) => each.metric === metric);
  const fitting = known.filter(({ least, most }) => median >= least && median <= most);
  const mayBeJin = metric === 'weight' && locale.startsWith('zh') && median > LIKELY_JIN;
  const local =
    fitting.find(({ locales }) => locales && locale.endsWith(locales)) ??
    fitting.find(({ locales }) => locales === '*');
  const chosen = fitting.length === 1 ? fitting[0] : locale === 'en' ? undefined : local;
  const remedy = 'the unit in the heading or in a mapping';
  if (!chosen || mayBeJin) {
    const choices = mayBeJin ? ['kg', '斤'] : known.length > 0 ? known.map(({ unit }) => unit) : units;
    throw new UnreadableFileError(
      `The column ${quoted(heading)} has no unit, and ${median} is ambiguous: ${choices.join(' or ')}? Give ${remedy}.`,
    );
  }
  if (chosen.unit === 'mmHg') return { unit: chosen.unit };
  const why = fitting.length === 1 ? 'by its values' : `as usual in ${locale}`;
  const read = `The column ${quoted(heading)} has no unit, and was read as ${chosen.unit} ${why}.`;
  return { unit: chosen.unit, warning: `${read} If that is wrong, undo the import and give ${remedy}.` };
}
