import type { Mention } from '@carethread/clinical';
import { languageOf } from '@carethread/contracts';
import { redact } from '@carethread/language';
import { DateTime } from 'luxon';
import type { Entry } from '../entry';
import type { ReadContext } from '../reader';
import { nameOf, namesOf } from './codes';
import type { AimItem, CareItem } from './items';
import { beginningOf, recordEntry, type Told, unnamed } from './record';
import { holdsWords, mentionsIn, termFor, unlistedTerm } from './terms';
import { withAside, worded } from './wording';

const MOODS = { done: 'asserted', 'not-done': 'negated', planned: 'planned' } as const;
const DISEASE_WORDS = 3;

/** A procedure, a vaccination, a visit or an appointment: history with its date. */
export function careEntries(item: CareItem, context: ReadContext): Entry[] {
  const reason = nameOf(item.reason);
  const isVisit = item.kind === 'encounter' || item.kind === 'appointment';
  const visit = isVisit && item.from ? context.lexicon.get('appointment', 'care') : undefined;
  const name = nameOf(item.code) ?? (isVisit ? (reason ?? visit?.name[languageOf(context.locale)]) : undefined);
  if (!name) return [unnamed(item, item.kind)];

  const vaccine = item.kind === 'immunization' ? vaccineIn(namesOf(item.code), context) : undefined;
  const mention = vaccine ?? mentionsIn(name, ['care'], context).sort((a, b) => b.said.length - a.said.length)[0];
  const care = mention ? termFor(mention, context) : unlistedTerm(redact(name).text);
  const what = worded(
    context,
    item.kind,
    vaccine && !holdsWords(name, care.name) ? withAside(context, care.name, name) : name,
  );
  const format = item.kind === 'appointment' ? 'yyyy-MM-dd HH:mm' : 'yyyy-MM-dd';
  const date = item.from && DateTime.fromISO(item.from, { zone: context.timeZone }).toFormat(format);
  const dated = withAside(
    context,
    reason && !holdsWords(name, reason) ? worded(context, 'reason', what, reason) : what,
    date,
  );
  const claim: Told = { kind: 'care', care, mood: MOODS[item.status], validFrom: beginningOf(item, context) };
  return [recordEntry(item, context, worded(context, item.status, dated), [claim])];
}

/** Registries name a vaccine by its disease and then its make: "Influenza, seasonal, injectable", "Td (adult)". */
function vaccineIn(names: string[], context: ReadContext): Mention | undefined {
  const openings = (name: string) => {
    const words = name.split(/[\s,()]+/, DISEASE_WORDS);
    return words.map((_, dropped) => `${words.slice(0, words.length - dropped).join(' ')} vaccine`);
  };
  return [...names, ...names.flatMap(openings)]
    .flatMap((name) => mentionsIn(name, ['care'], context))
    .find(({ concept }) => concept.broader.includes('vaccination'));
}

/** A goal, a constraint or a preference. */
export function aimEntries(item: AimItem, context: ReadContext): Entry[] {
  const name = nameOf(item.code);
  if (!name) return [unnamed(item, item.kind)];
  const { kind, ended, avoids, target } = item;
  const { text } = redact(name);
  const line = worded(context, kind, text);
  const topic = item.topic ?? unlistedTerm(text).key;
  const claim: Told = { kind, topic, text, ...(avoids && { avoids }), ...(target && { target }) };
  const end = { ended: true, validFrom: item.to ?? item.at ?? beginningOf(item, context) };
  return [
    recordEntry(item, context, ended ? worded(context, 'ended', line) : line, [ended ? { ...claim, ...end } : claim]),
  ];
}
