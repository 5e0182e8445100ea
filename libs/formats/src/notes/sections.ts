// Cuts a document at its headings, so that each list is read as what its heading says it is.
import { cellsOf, cue } from './cues';
import { fieldsIn } from './fields';

const KINDS = ['allergies', 'medications', 'stopped', 'problems', 'family', 'urine', 'prose'] as const;

export interface Section {
  kind: (typeof KINDS)[number];
  lines: { text: string; number: number }[];
}

export const BULLET = /^(?:[-*•·●▪◦–][ \t]*|\(?\d{1,2}(?:[)、]|\.(?!\d))[ \t]*)/;
const NUMBERING = /^(?:[#*=_ ]{1,8}|\(?(?:\d{1,2}|[一二三四五六七八九十]{1,2})[.)、] ?)/;
const HEADING_CHARS = 60;

function headingIn(line: string, within?: Section['kind']): { kind: Section['kind']; rest: string } | undefined {
  const bare = line.replace(NUMBERING, '').replace(/^[【[]([^】\]]{1,30})[】\]]:?/, '$1:');
  const [, words = bare, rest = ''] = /^([^:\t]{1,60})[:\t](.*)$/.exec(bare) ?? [];
  if (words.length > HEADING_CHARS) return undefined;
  const name = words.replace(/\([^)]{0,30}\)|[*_=#,]/g, '').trim();
  const amongDrugs = within === 'medications' || within === 'stopped';
  const label = (cue('heading').whole(name) ?? (amongDrugs ? cue('subheading').whole(name) : undefined))?.label;
  const kind = KINDS.find((one) => one === label);
  return kind && { kind, rest: rest.replace(/^[*_\s]{1,8}/, '').trim() };
}

/** A heading that no list holds: a short line that ends in a colon. */
const isOtherHeading = (line: string) => line.length <= HEADING_CHARS && line.endsWith(':') && !BULLET.test(line);

const isTableHeader = (line: string) => cellsOf(line).filter((cell) => cue('column').is(cell)).length > 1;

/** Several headings may share a line: "PMH: asthma. Allergies: none." */
function partsOf(line: string): string[] {
  const parts: string[] = [];
  for (const part of line.split(/(?<=[.;] |。|\t| {2})(?=[\p{L} ]{2,40}:)/u)) {
    if (parts.length === 0 || headingIn(part.trim())) parts.push(part);
    else parts[parts.length - 1] += part;
  }
  return parts.map((part) => part.trim());
}

export function sectionsOf(lines: string[]): Section[] {
  let section: Section = { kind: 'prose', lines: [] };
  const sections = [section];
  const open = (kind: Section['kind']) => sections.push((section = { kind, lines: [] }));
  const isList = () => section.kind !== 'prose' && section.kind !== 'urine';
  let afterGap = false;
  lines.forEach((line, index) => {
    for (const text of partsOf(fieldsIn(line).rest)) {
      if (cue('furniture').is(text) || (text !== '' && !/[\p{L}\p{N}]/u.test(text))) continue;
      if (text === '') {
        afterGap = true;
        continue;
      }
      const heading = isTableHeader(text) ? undefined : headingIn(text, section.kind);
      const filled = section.lines.length > 0;
      // A family's history runs on over gaps while its lines are short: to take it for the subject's is the worse mistake.
      const runsOn = BULLET.test(text) || (section.kind === 'family' && text.length <= HEADING_CHARS);
      if (heading) open(heading.kind);
      else if (section.kind !== 'family' && isOtherHeading(text)) open('prose');
      else if (afterGap && filled && !runsOn) open('prose');
      else if (
        isList() &&
        isTableHeader(text) &&
        cellsOf(text).some((cell) => cue('column').whole(cell)?.label === 'value')
      )
        open('prose');
      const own = heading && isList() ? heading.rest : heading?.rest === '' ? '' : text;
      if (own !== '') section.lines.push({ text: own, number: index + 1 });
      afterGap = false;
    }
  });
  return sections.filter(({ lines }) => lines.length > 0);
}
