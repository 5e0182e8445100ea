import type { Quantity } from '@carethread/contracts';
import { writtenTimeOf } from '../devices/time/written-time';
import { DAY } from '../devices/time/zone';
import type { Entry } from '../entry';
import { type Coded, medicationEntries, type MedicationItem, nameOf, type Schedule, skipped } from '../records';
import type { XmlElement } from '../text';
import type { Document, EntryReader } from './document';
import { all, attribute, codeAt, isNegated, one, related, within } from './elements';
import type { Row } from './narrative';
import { statedStatus, withdrawn } from './status';

const FREE_TEXT_SIG = '76662-6';
const HALTED = ['aborted', 'cancelled', 'suspended', 'held', 'obsolete'];

export const materialOf = (act: XmlElement): XmlElement | undefined =>
  one(act, 'consumable', 'manufacturedProduct', 'manufacturedMaterial') ??
  one(act, 'consumable', 'manufacturedProduct', 'manufacturedLabeledDrug');

/** `list` says what the section holds: what is taken, or what was given during a visit. */
export const readMedications =
  (list: 'active' | 'given'): EntryReader =>
  (entry, document) =>
    within(entry, 'substanceAdministration').flatMap((act) => entriesOf(act, list, document));

function entriesOf(act: XmlElement, list: 'active' | 'given', document: Document): Entry[] {
  const { narrative } = document;
  const [material, text] = [materialOf(act), one(act, 'text')];
  const row = narrative.rowOf(one(material, 'code', 'originalText'), text);
  const named = document.coded(one(material, 'code'), { names: [one(material, 'name')] });
  const code = nameOf(named) ? named : { ...named, text: row?.headed ? row.name : narrative.wordsOf(text) };
  const { from, to } = document.timesOf(act);
  const item = document.item(act, code, from);
  if (!nameOf(named) && (isNegated(act) || attribute(act, 'nullFlavor')))
    return [skipped(item, 'The entry names no medication.')];
  if (isNegated(act) && codeAt(material, 'code') === '410942007')
    return [skipped(item, 'The entry says that no medication is taken.')];

  const stated = statedStatus([act], row, document);
  if (stated === 'mistaken') return withdrawn(item);
  const state = codeAt(act, 'statusCode')?.toLowerCase() ?? '';
  const isHalted = stated
    ? stated !== 'active'
    : HALTED.includes(state) || (state !== 'active' && !to && hasStopped(row, document));
  const status: MedicationItem['status'] = isNegated(act)
    ? 'not-taken'
    : list === 'active' && isHalted
      ? 'stopped'
      : list;
  // Called active when its end had already passed: the status is the later word.
  const isOverruled = (stated ?? state) === 'active' && to !== undefined && to <= (document.at ?? '');
  const sig = all(act, 'entryRelationship', 'substanceAdministration').find(
    (inner) => codeAt(inner, 'code') === FREE_TEXT_SIG,
  );
  const [reason] = related(act, 'RSON');
  return medicationEntries(
    {
      ...item,
      code: withStrength(code, row),
      status,
      to: isOverruled ? undefined : to,
      sig: narrative.wordsOf(one(sig, 'text')) ?? row?.directions ?? narrative.wordsOf(text),
      dose: doseOf(act, document),
      schedule: scheduleOf(act),
      asNeeded: all(act, 'precondition', 'criterion', 'value').some((value) => attribute(value, 'code')),
      reason: reason && document.coded(one(reason, 'value')),
    },
    document.context,
  );
}

/** Some vendors give the end only in the narrative. Its order of day and month is unknown, so both must have passed. */
function hasStopped(row: Row | undefined, { at, context }: Document): boolean {
  const days = Object.values(writtenTimeOf(row?.stopped ?? '')?.days ?? {}).filter((day) => day !== undefined);
  return days.length > 0 && Math.max(...days) * DAY <= Date.parse(at ?? context.now);
}

/** One more name for the product, from which its strength is read if the others hold none. */
export const withStrength = (code: Coded, row: Row | undefined): Coded =>
  row?.strength && nameOf(code)
    ? { ...code, codings: [...code.codings, { display: `${nameOf(code)} ${row.strength.split('(')[0]}` }] }
    : code;

function doseOf(act: XmlElement, document: Document): Quantity | undefined {
  const dose = [one(act, 'doseQuantity'), one(act, 'doseQuantity', 'low'), one(act, 'doseQuantity', 'center')].find(
    (part) => attribute(part, 'value'),
  );
  if (!dose) return undefined;
  const unit = attribute(dose, 'unit') ?? '1';
  const counted =
    document.narrative.wordsOf(one(dose, 'translation', 'originalText')) ??
    nameOf(document.coded(one(act, 'administrationUnitCode')));
  return { value: Number(attribute(dose, 'value')), unit: unit === '1' ? (counted ?? '') : unit };
}

function scheduleOf(act: XmlElement): Schedule | undefined {
  const period = [one(act, 'effectiveTime', 'period'), one(act, 'effectiveTime', 'period', 'low')].find((part) =>
    attribute(part, 'value'),
  );
  return period && { times: 1, period: Number(attribute(period, 'value')), unit: attribute(period, 'unit') ?? '' };
}
