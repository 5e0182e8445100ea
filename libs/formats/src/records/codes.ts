import { entriesOf, rowsOf } from '@carethread/clinical';
import table from './data/codes.tsv?raw';
import systems from './data/systems.tsv?raw';
import type { Coded, Coding } from './items';
import { cues } from './wording';

const LONGEST_NAME = 300;
const SYSTEMS = new Map(
  rowsOf(systems).flatMap(([id = '', names]) => entriesOf(names).map((name) => [name.toLowerCase(), id] as const)),
);
const DISPLAYS = new Map(
  rowsOf(table).flatMap(([system, codes, display = '']) =>
    entriesOf(codes).map((code) => [`${system} ${code}`, display] as const),
  ),
);

/** `loinc`, `snomed`, `rxnorm` or another id of systems.tsv. */
export const systemOf = ({ system }: Coding): string | undefined =>
  SYSTEMS.get(
    (system ?? '')
      .trim()
      .toLowerCase()
      .replace(/^urn:oid:|^https?:\/\/|\/$/g, ''),
  );

export const tidy = (text: string | undefined, longest = LONGEST_NAME): string =>
  (text ?? '')
    .slice(0, longest * 8)
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .slice(0, longest)
    .replace(/\p{Cs}/gu, '');

/** The name in the table of common codes. An ICD code falls back on its category. */
export function listedName(coding: Coding): string | undefined {
  const [system, code = ''] = [systemOf(coding), coding.code?.trim()];
  return DISPLAYS.get(`${system} ${code}`) ?? (system === 'icd' ? DISPLAYS.get(`icd ${code.slice(0, 3)}`) : undefined);
}

/** Every name that the record gives a thing, its own words first, less SNOMED's tags and words for "unknown". */
export function namesOf({ text, codings }: Coded): string[] {
  const named = codings.filter((coding) => systemOf(coding) !== 'null');
  const names = [text, ...named.map(({ display }) => display), ...named.map(listedName)]
    .map((name) => tidy(cues.tag.blank(tidy(name))).replace(/[ ,;:.]{1,9}$/, ''))
    .filter((name) => /\p{L}/u.test(name) && !cues.placeholder.is(name));
  return [...new Set(names)];
}

export const nameOf = (coded: Coded | undefined): string | undefined => coded && namesOf(coded)[0];
