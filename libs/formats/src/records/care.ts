import { languageOf } from '@carethread/contracts';
import { redact } from '@carethread/language';
import { DateTime } from 'luxon';
import type { Entry } from '../entry';
import type { ReadContext } from '../reader';
import { nameOf } from './codes';
import type { AimItem, CareItem } from './items';
import { beginningOf, recordEntry, type Told, unnamed } from './record';
import { holdsWords, mentionsIn, termFor, unlistedTerm } from './terms';
import { withAside, worded } from './wording';

const MOODS = { done: 'asserted', 'not-done': 'negated', planned: 'planned' } as const;

/** A procedure, a vaccination, a visit or an appointment: history with its date. */
export function careEntries(item: CareItem, context: ReadContext): Entry[] {
  const reason = nameOf(item.reason);
  const isVisit = item.kind === 'encounter' || item.kind === 'appointment';
  const visit = isVisit && item.from ? context.lexicon.get('appointment', 'care') : undefined;
  const name = nameOf(item.code) ?? (isVisit ? (reason ?? visit?.name[languageOf(context.locale)]) : undefined);
  if (!name) return [unnamed(item, item.kind)];

  const [mention] = mentionsIn(name, ['care'], context).sort((a, b) => b.said.length - a.said.length);
  const care = mention ? termFor(mention, context) : unlistedTerm(redact(name).text);
  const what = worded(context, item.kind, name);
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
