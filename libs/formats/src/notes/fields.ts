// The labelled fields of a letterhead: dates, and who the patient is.
import { cue } from './cues';

export interface Field {
  /** `birth`, `taken`, `written`, `printed` or `identity`. */
  kind: string;
  value: string;
}

const LINE_CHARS = 300;
/** More than this after a label is a sentence: "Patient: reports a cough since Monday". */
const IDENTITY_WORDS = 6;

/** A line's fields, and what is left of it. A field runs to the next label, or to the end of its cell. */
export function fieldsIn(line: string): { fields: Field[]; rest: string } {
  if (line.length > LINE_CHARS || !line.includes(':')) return { fields: [], rest: line };
  const labels: { kind: string; start: number; end: number }[] = [];
  for (const { index } of line.matchAll(/:/g)) {
    const from = labels.at(-1)?.end ?? 0;
    const match = cue('field').closing(line.slice(from, index));
    const start = from + (match?.start ?? 0);
    // The first label opens its cell: "Next visit:" and "Drug name:" are something else.
    if (
      match &&
      (labels.length > 0 || /(?:^|[\t|,;(]| {2})[\s*#-]{0,4}$/.test(line.slice(0, start + match.said.search(/\S/))))
    )
      labels.push({ kind: match.label, start, end: index + 1 });
  }
  const fields: Field[] = [];
  let rest = line.slice(0, labels[0]?.start);
  labels.forEach(({ kind, start, end }, at) => {
    const stretch = line.slice(end, labels[at + 1]?.start).trimStart();
    const value = stretch.split(/[\t|;。]| {2}| (?=\p{Script=Han}{2,6}:)/u, 1)[0] ?? '';
    const isField =
      kind === 'identity' ? value.split(' ').length <= IDENTITY_WORDS : /\d/.test(value) && value.length <= 40;
    if (isField) fields.push({ kind, value });
    rest += isField ? stretch.slice(value.length) : line.slice(start, labels[at + 1]?.start);
  });
  return { fields, rest: fields.length > 0 ? rest.trim() : line };
}
