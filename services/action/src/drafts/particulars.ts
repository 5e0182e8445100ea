// The parts of a draft that name allergies, medicines, diagnoses and results.
import type { Concept } from '@carethread/clinical';
import type { Claim, Fact, Term } from '@carethread/contracts';
import { recordOf } from '../cautions/record';
import { line, type Line } from '../compose';
import { metricName, withUnit } from '../tools/readings/gauge';
import type { Brief } from './brief';

interface Entry {
  term: Term;
  text: string;
  fact?: Fact;
}

function termOf(claim: Claim): Term | undefined {
  if (claim.kind === 'allergy') return claim.substance;
  if (claim.kind === 'medication') return claim.change === 'stopped' ? undefined : claim.drug;
  return claim.kind === 'condition' ? claim.condition : undefined;
}

/** The record's entries of one kind, and any that only the request tells. */
function entriesOf(
  kind: Claim['kind'],
  facts: Fact[],
  brief: Brief,
  word: (claim: Claim, fact?: Fact) => string,
): Entry[] {
  const told = brief.turn.utterance.statements.filter(
    ({ mood, other, past }) => mood === 'asserted' && !other && !past,
  );
  const all = [
    ...facts.map((fact) => ({ claim: fact.claim, fact })),
    ...told.map((claim) => ({ claim, fact: undefined })),
  ];
  return all
    .flatMap(({ claim, fact }) => {
      const term = claim.kind === kind ? termOf(claim) : undefined;
      return term && !brief.barred(term.key) ? [{ term, fact, text: word(claim, fact) }] : [];
    })
    .filter(({ term }, index, entries) => entries.findIndex((entry) => entry.term.key === term.key) === index);
}

function lineOf(key: string, entries: Entry[], brief: Brief): Line | undefined {
  const list = brief.turn.voice.list(entries.map(({ text }) => text));
  return entries.length > 0 ? line(brief.say(key, { list }), ...entries.flatMap(({ fact }) => fact ?? [])) : undefined;
}

/** Those that the request singles out, if it singles out any. */
function chosen(entries: Entry[], named: Concept[], brief: Brief): Entry[] {
  const related = (id: string) => brief.turn.lexicon.get(id)?.related ?? [];
  return entries.filter(({ term: { key } }) => [key, ...related(key)].some((id) => brief.falls(id, named)));
}

export function allergyLine(brief: Brief, scope: 'all' | 'drug' | 'food'): Line | undefined {
  const { lexicon, voice } = brief.turn;
  const entries = entriesOf('allergy', brief.profile.allergies, brief, (claim) => {
    if (claim.kind !== 'allergy') return '';
    const reactions = brief.forCare ? claim.reactions.join(voice.say('list.comma')) : '';
    return brief.say('allergy.item', { name: claim.substance.name, detail: reactions });
  });
  const isDrug = ({ term }: Entry) => Boolean(lexicon.get(term.key, 'drug') ?? lexicon.get(term.key, 'drug-class'));
  const isFood = ({ term }: Entry) => Boolean(lexicon.get(term.key, 'food'));
  const named = chosen(entries, brief.named(['allergen', 'drug', 'drug-class']), brief);
  // A substance that the vocabulary lacks could be either, and is too dangerous to drop.
  const inScope = entries.filter(
    (entry) => scope === 'all' || !entry.term.known || (scope === 'drug' ? isDrug(entry) : isFood(entry)),
  );
  const narrow = named.length > 0 && (brief.wants('only') || !brief.forCare);
  if (entries.length === 0 && brief.forCare && brief.profile.allergyStatus === 'none-known')
    return line(brief.say('allergy.none'));
  return lineOf('allergy', narrow ? named : inScope, brief);
}

/** Drugs that were given up for a side effect. */
export function intoleranceLine(brief: Brief): Line | undefined {
  const { turn } = brief;
  const classes = brief.named(['drug', 'drug-class']);
  const givenUp = recordOf({ ...turn, at: turn.utterance.occurredAt }, brief.interactions).filter(
    ({ kind, ids: [id = ''] }) =>
      kind === 'intolerance' && !brief.barred(id) && (classes.length === 0 || brief.falls(id, classes)),
  );
  if (givenUp.length === 0) return undefined;
  const list = turn.voice.list(givenUp.map(({ name }) => name));
  return { text: brief.say('intolerance', { list }), citations: givenUp.map(({ citation }) => citation) };
}

const isSensitive = ({ term }: Entry, brief: Brief) => brief.turn.lexicon.get(term.key)?.sensitivity !== undefined;

/** `named` gives only the ones that the request names; `all` gives every one if it names none. */
export function medicinesLine(brief: Brief, reach: 'named' | 'all'): Line | undefined {
  const entries = entriesOf('medication', brief.profile.medications, brief, (claim, fact) =>
    brief.turn.voice.inline(fact?.text ?? termOf(claim)?.name ?? ''),
  );
  const named = chosen(entries, brief.named(['drug', 'drug-class', 'condition', 'symptom', 'measurement']), brief);
  if (reach === 'named' || (named.length > 0 && brief.wants('only'))) return lineOf('medicines', named, brief);
  const sparing = brief.wants('only') && !brief.wants('medicines');
  return lineOf(
    'medicines',
    entries.filter((entry) => !sparing || !isSensitive(entry, brief)),
    brief,
  );
}

/** A sensitive diagnosis goes in only when the request names it. */
export function diagnosesLine(brief: Brief, reach: 'named' | 'all'): Line | undefined {
  const entries = entriesOf('condition', brief.profile.conditions, brief, (claim) => termOf(claim)?.name ?? '');
  const named = chosen(entries, brief.named(['condition']), brief);
  return lineOf(
    'diagnoses',
    entries.filter((entry) => named.includes(entry) || (reach === 'all' && !isSensitive(entry, brief))),
    brief,
  );
}

export function pregnancyLine(brief: Brief): Line | undefined {
  const fact = brief.profile.conditions.find(({ claim }) => claim.kind === 'pregnancy');
  return fact && !brief.barred('pregnancy') ? line(brief.say('pregnant'), fact) : undefined;
}

/** The latest of each measurement that the request names. */
export async function readingsLine(brief: Brief): Promise<Line | undefined> {
  const { turn } = brief;
  const latest = async (metric: string) => {
    const stored = (await turn.series(metric, { to: turn.utterance.occurredAt, last: 1 })).at(-1);
    const told = turn.utterance.statements.find(
      (statement) => statement.kind === 'reading' && statement.metric === metric,
    );
    return told?.kind === 'reading'
      ? { original: told.original, stored: undefined }
      : stored && { original: stored.original, stored };
  };
  const found = [];
  for (const id of new Set(brief.named(['measurement']).map((concept) => concept.id))) {
    const [first, second] = await Promise.all((id === 'blood-pressure' ? ['systolic', 'diastolic'] : [id]).map(latest));
    if (!first) continue;
    const value = withUnit(
      [first, second].flatMap((part) => part?.original.value ?? []).join('/'),
      first.original.unit,
      turn,
    );
    found.push({ text: turn.voice.say('note.reading', { name: metricName(id, turn), value }), stored: first.stored });
  }
  const list = turn.voice.list(found.map(({ text }) => text));
  return found.length > 0
    ? line(brief.say('readings', { list }), ...found.flatMap(({ stored }) => stored ?? []))
    : undefined;
}
