import type { Instant } from '@carethread/contracts';
import type { Entry } from '../entry';
import { nameOf, problemEntries, type ResultItem, resultEntries, skipped } from '../records';
import type { XmlElement } from '../text';
import type { Document, EntryReader } from './document';
import { all, attribute, codeAt, elementsOf, isNegated, one, related } from './elements';
import { withdrawn } from './status';

/** What a panel tells of the results in it. */
interface Panel {
  from?: Instant;
  specimen?: string;
  isVoid?: boolean;
}

const VOID = ['nullified', 'cancelled', 'aborted'];
const PREGNANT = '77386006';

/** Results, vital signs and social history. */
export const readResults: EntryReader = (entry, document) => resultsUnder(entry, {}, document);

function resultsUnder(parent: XmlElement, outer: Panel, document: Document): Entry[] {
  return elementsOf(parent).flatMap((act) => {
    if (act.name !== 'organizer' && act.name !== 'observation') return [];
    const specimen = one(act, 'specimen', 'specimenRole', 'specimenPlayingEntity', 'code');
    const times = document.timesOf(act);
    const panel = {
      from: times.from ?? times.to ?? outer.from,
      specimen:
        nameOf(document.coded(specimen ?? (act.name === 'organizer' ? one(act, 'code') : undefined))) ?? outer.specimen,
      isVoid: outer.isVoid || VOID.includes(codeAt(act, 'statusCode') ?? ''),
    };
    if (act.name === 'organizer')
      return all(act, 'component').flatMap((component) => resultsUnder(component, panel, document));
    const parts = related(act, 'COMP').flatMap((part) => resultsUnder({ ...act, children: [part] }, panel, document));
    return parts.length > 0 && !valueOf(act, document) ? parts : [...entriesOf(act, panel, document), ...parts];
  });
}

function entriesOf(observation: XmlElement, { from, specimen, isVoid }: Panel, document: Document): Entry[] {
  const text = one(observation, 'text');
  const value = valueOf(observation, document);
  const isAssertion = codeAt(observation, 'code') === 'ASSERTION';
  const code = isAssertion
    ? document.coded(one(observation, 'value'))
    : document.coded(one(observation, 'code'), { texts: [text] });
  const item = { ...document.item(observation, code, from), at: from ?? document.at };
  if (isVoid) return withdrawn(item, 'The result was cancelled or made in error.');
  if (!value || isNegated(observation) || (attribute(observation, 'moodCode') ?? 'EVN') !== 'EVN')
    return [skipped(item, `${nameOf(code) ?? 'The observation'} has no value.`)];
  if (codeAt(observation, 'value') === PREGNANT) {
    const { to } = document.timesOf(observation);
    return problemEntries(
      { ...item, code: document.coded(one(observation, 'value')), to, status: 'active' },
      document.context,
    );
  }
  // An assertion has no name but its value.
  if (isAssertion) return problemEntries({ ...item, status: 'noted' }, document.context);
  const entries = resultEntries({ ...item, ...value, specimen }, document.context);
  if (from || !entries.some(({ type }) => type === 'reading')) return entries;
  return [...entries, { type: 'warning', text: `${item.place}: the result has no date, so it takes the document’s.` }];
}

function valueOf(
  observation: XmlElement,
  document: Document,
): Pick<ResultItem, 'value' | 'unit' | 'unitText' | 'comparator'> | undefined {
  const element = one(observation, 'value');
  const translation = one(element, 'translation');
  const measured = [element, translation].find((part) => attribute(part, 'value'));
  if (measured) {
    const unitText = document.narrative.wordsOf(one(translation, 'originalText')) ?? attribute(translation, 'code');
    const isSame = Number(attribute(translation, 'value')) === Number(attribute(measured, 'value'));
    const unit = attribute(measured, 'unit');
    return { value: attribute(measured, 'value') ?? '', unit: isSame && (unit ?? '1') === '1' ? unitText : unit };
  }
  const [low, high] = ['low', 'high'].map((end) => all(element, end).find((part) => attribute(part, 'value')));
  // "Under 5" is written as an interval from nothing, or from zero.
  const bound = low && high ? (Number(attribute(low, 'value')) === 0 ? high : undefined) : (low ?? high);
  if (bound) {
    const comparator = `${bound === high ? '<' : '>'}${attribute(bound, 'inclusive') === 'false' ? '' : '='}` as const;
    return { value: attribute(bound, 'value') ?? '', unit: attribute(bound, 'unit'), comparator };
  }
  if (low && high)
    return { value: `${attribute(low, 'value')} – ${attribute(high, 'value')}`, unit: attribute(high, 'unit') };
  const words = nameOf(document.coded(element)) ?? document.narrative.wordsOf(one(element, 'originalText') ?? element);
  return words ? { value: words, unit: attribute(element, 'unit') } : undefined;
}
