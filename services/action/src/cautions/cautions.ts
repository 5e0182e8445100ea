import { Interactions } from '@carethread/clinical';
import { profileAt } from '@carethread/memory';
import type { ReplyPart, Turn } from '../act/turn';
import { line } from '../compose';
import { type Conflict, conflictsOf, isDrug } from './conflicts';
import { CUES } from './cues';
import { asksPermission, itemsIn } from './items';
import { blamed, swornOff } from './own-words';
import { type Held, HELD_KINDS, recordOf } from './record';
import { adviceFor, checklistOf, lineOf, nameOf, uncheckedIn, WORDING } from './wording';
import { withheldCaution, withheldConflicts } from './withheld';

const MOST_CAUTIONS = 3;

/** A diary is not nagged: of what is merely reported, food and activity are raised only against an allergy or pregnancy. */
function worthRaising({ item: { concept }, held: { kind }, example }: Conflict): boolean {
  if (kind === 'allergy') return true;
  if (!isDrug(concept)) return kind === 'pregnancy' || concept.id === 'grapefruit';
  // Whoever goes back on a drug knows why they left it.
  return !example && kind !== 'intolerance' && (concept.kind === 'drug' || kind !== 'constraint');
}

/** An allergen that the vocabulary lacks can still be named again in the same words. */
function byName(record: readonly Held[], { utterance }: Turn): Conflict[] {
  return record.flatMap((held) => {
    const { unknown: term } = held;
    if (held.kind !== 'allergy' || !term || held.citation.id === utterance.episodeId) return [];
    if (!utterance.text.toLowerCase().includes(term.said.toLowerCase())) return [];
    const name = { en: term.name, zh: term.name };
    const concept = {
      id: term.key,
      kind: 'allergen' as const,
      name,
      synonyms: [],
      brands: [],
      broader: [],
      related: [],
    };
    return [{ item: { concept, said: term.said }, held, reason: 'same' }];
  });
}

function check(turn: Turn) {
  const { plan, subject, utterance } = turn;
  if (plan.closed || subject.kind === 'agent' || utterance.speaker.role === 'assistant') return undefined;
  const context = { ...turn, at: utterance.occurredAt };
  const interactions = new Interactions(turn.lexicon, turn.rules?.interactions);
  const record = recordOf(context, interactions, utterance);
  const { items, weighing } = itemsIn(turn, record, interactions);
  const said = weighing && items.some(({ concept }) => !isDrug(concept)) ? blamed(context, interactions) : [];
  const refused = weighing && items.some(({ concept }) => isDrug(concept)) ? swornOff(context, record) : [];
  const found = [
    ...(weighing ? byName(record, turn) : []),
    ...conflictsOf(items, record, interactions),
    ...conflictsOf(items, [...refused, ...said], interactions).slice(0, 1),
  ].sort((a, b) => HELD_KINDS.indexOf(a.held.kind) - HELD_KINDS.indexOf(b.held.kind));
  // Two drugs that arrive together would otherwise each warn of the other.
  const mirrors = (a: Conflict, b: Conflict) =>
    a.held.ids.includes(b.item.concept.id) && b.held.ids.includes(a.item.concept.id);
  const conflicts = found.filter(
    (conflict, index) =>
      (weighing || worthRaising(conflict)) && !found.slice(0, index).some((earlier) => mirrors(earlier, conflict)),
  );
  const withheld = withheldConflicts(items, record, context, interactions, utterance).filter(
    (conflict) => weighing || worthRaising(conflict),
  );
  return { context, record, items, weighing, conflicts, withheld };
}

/** Conflicts between what a message names and the record. They come before any answer. */
export const cautions: ReplyPart = (turn) => {
  const checked = check(turn);
  if (!checked?.conflicts.length && !checked?.withheld.length) return undefined;
  const { conflicts, context, weighing, withheld } = checked;
  const advice = adviceFor(conflicts, !weighing, context);
  const lines = conflicts.slice(0, MOST_CAUTIONS).map((conflict, place) => lineOf(conflict, place, context));
  return {
    kind: 'answer',
    lines: [...lines, ...withheldCaution(withheld, context), ...(advice ? [line(advice)] : [])],
  };
};

/** The limits of that check, after the answer so that they do not crowd it. */
export const limitsOfCautions: ReplyPart = (turn) => {
  const { utterance, memories, plan, voice } = turn;
  const checked = check(turn);
  if (!checked) return undefined;
  const { context, record, items } = checked;
  const conflicts = [...checked.conflicts, ...checked.withheld];
  const drugs = items.filter(({ concept }) => isDrug(concept));
  const asked = conflicts.length === 0 && plan.steps.length > 0 && asksPermission(utterance.text);
  const cleared = asked && drugs.length > 0;
  if (conflicts.length === 0 && !cleared) {
    const unrecognised =
      asked &&
      CUES.taking.in(utterance.text) &&
      !turn.lexicon.find(utterance.text).some(({ concept }) => isDrug(concept));
    return unrecognised ? { lines: checklistOf('against.unknown', record, context) } : undefined;
  }
  const names = voice.list([...new Set(drugs.map((item) => nameOf(item, context)))]);
  const known =
    profileAt(memories, context.at).allergyStatus !== 'unknown' || record.some(({ kind }) => kind === 'allergy');
  const clear = cleared
    ? [line(WORDING[voice.language]('clear', { items: names })), ...checklistOf('against', record, context)]
    : [];
  return { lines: [...clear, ...uncheckedIn(record, known, context).map((text) => line(text))] };
};
