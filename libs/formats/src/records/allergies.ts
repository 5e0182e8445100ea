import type { NoAllergiesClaim, Term } from '@carethread/contracts';
import type { Entry } from '../entry';
import type { ReadContext } from '../reader';
import { nameOf, namesOf, tidy } from './codes';
import { productOf } from './drugs';
import type { AllergyItem } from './items';
import { isOver, recordEntry, skipped, type Told, unnamed } from './record';
import { besides, hasWords, holdsWords, mentionsIn, termFor, unlistedTerm } from './terms';
import { cues, withAside, worded } from './wording';

const MOST_REACTIONS = 10;

export function allergyEntries(item: AllergyItem, context: ReadContext): Entry[] {
  const names = namesOf(item.code);
  const scope = names.map(noAllergiesScope).find(Boolean);
  if (scope) {
    if (item.status !== 'active') return [skipped(item, 'A statement of no known allergies no longer holds.')];
    return [recordEntry(item, context, worded(context, `no-allergies-${scope}`), [{ kind: 'no-allergies', scope }])];
  }
  const [first = ''] = names;
  // "No known latex allergy" denies one thing, and says nothing of others.
  const denial = cues.nothingListed.opening(first);
  const words = names
    .map((name) => tidy(cues.allergyWords.blank(name.slice(cues.nothingListed.opening(name)?.end))))
    .filter(hasWords);
  const substances = substancesOf(words, context);
  if (substances.length === 0) return [unnamed(item, 'allergen')];

  const status = denial ? 'refuted' : item.status === 'active' && isOver(item, context) ? 'inactive' : item.status;
  const reactions = [
    ...new Set((item.reactions ?? []).slice(0, MOST_REACTIONS).flatMap((coded) => nameOf(coded) ?? [])),
  ];
  const list = worded(context, 'list');
  const named = substances.map(({ name }) => name).join(list);
  const line = worded(context, status === 'active' ? 'allergy' : `allergy-${status}`, named);
  const denied = {
    mood: 'negated' as const,
    validFrom: (isOver(item, context) ? item.to : item.at) ?? item.from ?? context.now,
  };
  const claims = substances.map((substance): Told => ({
    kind: 'allergy',
    substance,
    reactions,
    ...(status !== 'active' && denied),
  }));
  return [recordEntry(item, context, withAside(context, line, reactions.join(list)), claims)];
}

function noAllergiesScope(name: string): NoAllergiesClaim['scope'] | undefined {
  if (cues.noDrugAllergies.is(name)) return 'drug';
  if (cues.noFoodAllergies.is(name)) return 'food';
  return cues.noAllergies.is(name) ? 'all' : undefined;
}

/** Every substance that the first recognised name holds: to miss one of "penicillin, sulfa" is the worse mistake. */
function substancesOf(names: string[], context: ReadContext): Term[] {
  for (const name of names) {
    const plain = cues.salt.blank(name);
    const mentions = mentionsIn(hasWords(plain) ? plain : name, ['drug-class', 'drug', 'allergen', 'food'], context);
    const [first] = mentions;
    if (!first) continue;
    const product = mentions.length > 1 ? productOf([name], context)?.drug : undefined;
    if (product?.known && !mentions.some(({ concept }) => concept.id === product.key)) return [product];
    const listed = mentions.filter(
      (mention, at) =>
        at === 0 || /[,;/&+、，和]|\b(?:and|or)\b/i.test(name.slice(mentions[at - 1]?.end, mention.start)),
    );
    const terms = new Map(listed.map((mention) => [mention.concept.id, termFor(mention, context)]));
    if (terms.size > 1) return [...terms.values()];
    const isBare = !hasWords(besides(name, [first]));
    return [inOwnWords(termFor(first, context), isBare ? first.said : name, context)];
  }
  return names.slice(0, 1).map(unlistedTerm);
}

/** The vocabulary's name may be broader than the record's ("pollen" for "ragweed"), and the reader needs both. */
function inOwnWords(term: Term, words: string, context: ReadContext): Term {
  if (holdsWords(term.name, words)) return term;
  return { ...term, name: holdsWords(words, term.name) ? words : withAside(context, term.name, words) };
}
