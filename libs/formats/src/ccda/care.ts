import { careEntries, type CareItem } from '../records';
import type { EntryReader } from './document';
import { attribute, codeAt, elementsOf, isNegated, one, related } from './elements';
import { materialOf } from './medications';
import { withdrawn } from './status';

const ACTS = ['procedure', 'observation', 'act', 'encounter', 'substanceAdministration'];

export const readCare =
  (kind: CareItem['kind']): EntryReader =>
  (entry, document) =>
    elementsOf(entry)
      .filter(({ name }) => ACTS.includes(name))
      .flatMap((act) => {
        const material = materialOf(act);
        const code = document.coded(one(material ?? act, 'code'), {
          names: [one(material, 'name')],
          texts: [one(act, 'text')],
        });
        const { from, to } = document.timesOf(act);
        const item = document.item(act, code, from ?? to);
        const state = codeAt(act, 'statusCode');
        if (state === 'nullified') return withdrawn(item);
        const isPlanned = (attribute(act, 'moodCode') ?? 'EVN') !== 'EVN';
        const status = isNegated(act) || state === 'cancelled' ? 'not-done' : isPlanned ? 'planned' : 'done';
        const reason = document.coded(one(related(act, 'RSON')[0], 'value'));
        const at = item.from && !isPlanned ? item.from : item.at;
        return careEntries(
          { ...item, at, kind, status, reason: status === 'not-done' ? undefined : reason },
          document.context,
        );
      });
