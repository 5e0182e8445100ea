import type { Entry } from '../entry';
import { type Item, nameOf, skipped } from '../records';
import type { XmlElement } from '../text';
import { cues } from './cues';
import type { Document } from './document';
import { attribute, codeAt, one, related } from './elements';
import type { Row } from './narrative';

const STATUSES = ['active', 'ended', 'mistaken', 'refuted', 'uncertain'] as const;
export type Status = (typeof STATUSES)[number];

const STATUS_OBSERVATION = '33999-4';
const BY_SNOMED = new Map<string | undefined, Status>([
  ['55561003', 'active'],
  ['90734009', 'active'],
  ['7087005', 'active'],
  ['255227004', 'active'],
  ['73425007', 'ended'],
  ['413322009', 'ended'],
  ['421139008', 'ended'],
  ['392521001', 'ended'],
  ['415684004', 'uncertain'],
  ['410516002', 'refuted'],
]);

export const statusInWords = (words = ''): Status | undefined => STATUSES.find((status) => cues[status].is(words));

/**
 * The status that an entry states in so many words: by a status observation, or in its row of the narrative. It
 * outranks `statusCode`, which most vendors set to "completed" for anything that is written down.
 */
export function statedStatus(acts: XmlElement[], row: Row | undefined, document: Document): Status | undefined {
  if (acts.some((act) => codeAt(act, 'statusCode') === 'nullified')) return 'mistaken';
  const observation = acts.flatMap((act) => related(act)).find((other) => codeAt(other, 'code') === STATUS_OBSERVATION);
  const value = one(observation, 'value');
  return (
    statusInWords(attribute(value, 'displayName')) ??
    BY_SNOMED.get(attribute(value, 'code')) ??
    statusInWords(nameOf(document.coded(value, { texts: [one(observation, 'text')] }))) ??
    statusInWords(row?.status)
  );
}

export const withdrawn = (item: Item, reason = 'The entry was made in error.'): Entry[] => [
  ...(item.ref ? [{ type: 'withdrawal' as const, ref: item.ref }] : []),
  skipped(item, reason),
];
