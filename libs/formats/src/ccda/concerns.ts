// Allergies and problems: observations, usually inside a "concern" act.
import type { Entry } from '../entry';
import { allergyEntries, type Coded, nameOf, problemEntries, type ProblemItem, skipped } from '../records';
import type { XmlElement } from '../text';
import { cues } from './cues';
import type { Document, EntryReader } from './document';
import { all, attribute, codeAt, isNegated, one, related } from './elements';
import { statedStatus, withdrawn } from './status';

/** SNOMED CT kinds of allergy, and of substance, that narrow a denial. */
const DRUG_KINDS = ['416098002', '419511003', '59037007', '410942007', '373873005'];
const FOOD_KINDS = ['414285001', '418471000', '235719002', '255620007'];
/** Observations that describe a concern: status, severity, criticality, priority, age at onset, health status. */
const ASIDES = ['33999-4', 'SEV', '82606-5', '225773000', '445518008', '11323-3'];

type Concern = (observation: XmlElement, act: XmlElement | undefined, document: Document) => Entry[];

const concerns =
  (read: Concern): EntryReader =>
  (entry, document) => {
    const act = one(entry, 'act');
    const inner = related(act).filter((observation) => !ASIDES.includes(codeAt(observation, 'code') ?? ''));
    const subjects = new Set(related(act, 'SUBJ'));
    const observations = [
      ...all(entry, 'observation'),
      ...(subjects.size > 0 ? inner.filter((other) => subjects.has(other)) : inner),
    ];
    return observations.flatMap((observation) => read(observation, act, document));
  };

export const readAllergies = concerns((observation, act, document) => {
  const entity = one(observation, 'participant', 'participantRole', 'playingEntity');
  const [value, text] = [one(observation, 'value'), one(observation, 'text')];
  const named = document.coded(one(entity, 'code'), { names: [one(entity, 'name')] });
  const isSpecific = nameOf(named) !== undefined && !cues.anySubstance.is(nameOf(named) ?? '');
  const row = document.narrative.rowOf(one(entity, 'code', 'originalText'), text, one(act, 'text'));
  const times = document.timesOf(observation);
  const from = times.from ?? document.timesOf(act).from;
  if (isNegated(observation) && !isSpecific) {
    const item = document.item(
      observation,
      denialOf([value, one(entity, 'code')], document.narrative.wordsOf(text)),
      from,
    );
    if (attribute(observation, 'nullFlavor')) return [skipped(item, 'The entry holds no information.')];
    return allergyEntries({ ...item, status: 'active' }, document.context);
  }

  // Older documents put the allergen in the value, where newer ones put only the kind of allergy.
  const told = document.coded(undefined, { texts: [one(value, 'originalText'), text] });
  const elsewhere = {
    codings: [...named.codings, ...document.coded(value).codings, { display: row?.headed ? row.name : told.text }],
  };
  const item = document.item(observation, isSpecific ? named : elsewhere, from);
  if (!isSpecific && attribute(observation, 'nullFlavor')) return [skipped(item, 'The entry holds no information.')];
  const stated = statedStatus(act ? [observation, act] : [observation], row, document);
  if (stated === 'mistaken') return withdrawn(item);
  // Without an end date, a "completed" concern is too weak a sign to drop an allergy on.
  const to = times.to ?? document.timesOf(act).to;
  const concern = codeAt(act, 'statusCode');
  const isOver = stated
    ? stated === 'ended'
    : concern === 'aborted' || concern === 'suspended' || (concern !== 'active' && to !== undefined);
  const status = isNegated(observation) || stated === 'refuted' ? 'refuted' : isOver ? 'inactive' : 'active';
  const reactions = related(observation, 'MFST')
    .filter((reaction) => !attribute(reaction, 'nullFlavor') && !isNegated(reaction))
    .map((reaction) => document.coded(one(reaction, 'value'), { texts: [one(reaction, 'text')] }));
  return allergyEntries({ ...item, status, reactions, ...(isOver && { to }) }, document.context);
});

/** A negated allergy to nothing in particular, as the SNOMED CT code that says so outright. */
function denialOf(kinds: (XmlElement | undefined)[], words = ''): Coded {
  const isOf = (codes: string[]) => kinds.some((kind) => codes.includes(attribute(kind, 'code') ?? ''));
  const code = isOf(DRUG_KINDS) ? '409137002' : isOf(FOOD_KINDS) ? '429625007' : '716186003';
  return { text: cues.none.is(words) ? words : undefined, codings: [{ system: 'SCT', code }] };
}

/** `usual` is the status of a problem that states none: a list of past illnesses holds resolved ones. */
export const readProblems = (usual: 'active' | 'resolved' | 'noted'): EntryReader =>
  concerns((observation, act, document) => {
    const [value, text] = [one(observation, 'value'), one(observation, 'text')];
    const code = document.coded(value, { texts: [text, one(act, 'text')] });
    const [own, outer] = [document.timesOf(observation), document.timesOf(act)];
    const item = document.item(observation, code, own.from ?? outer.from);
    if (attribute(observation, 'nullFlavor') && !attribute(value, 'code'))
      return [skipped(item, 'The entry holds no information.')];
    if (one(observation, 'subject')) return [skipped(item, 'The problem is someone else’s.')];
    if (isNegated(observation) && ['55607006', '64572001', '404684003', undefined].includes(attribute(value, 'code')))
      return [skipped(item, 'The entry says that there are no known problems.')];

    const row = document.narrative.rowOf(one(value, 'originalText'), text, one(act, 'text'));
    const stated = statedStatus(act ? [observation, act] : [observation], row, document);
    if (stated === 'mistaken') return withdrawn(item);
    const concern = codeAt(act, 'statusCode') ?? '';
    const isClosed = own.to !== undefined || ['completed', 'aborted', 'suspended'].includes(concern);
    const implied = isClosed && usual !== 'noted' ? 'resolved' : usual;
    const status: ProblemItem['status'] = isNegated(observation)
      ? 'refuted'
      : stated === 'ended'
        ? 'resolved'
        : (stated ?? implied);
    return problemEntries(
      { ...item, status, ...(status === 'resolved' && { to: own.to ?? outer.to }) },
      document.context,
    );
  });
