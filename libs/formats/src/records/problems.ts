import type { ConditionClaim } from '@carethread/contracts';
import type { Entry } from '../entry';
import type { ReadContext } from '../reader';
import { allergyEntries } from './allergies';
import { namesOf } from './codes';
import type { ProblemItem } from './items';
import { current, ended, isOver, recordEntry, type Told, unnamed } from './record';
import { besides, hasWords, holdsWords, mentionsIn, termFor, unlistedTerm } from './terms';
import { cues, withAside, worded } from './wording';

const AS_ALLERGY = { active: 'active', uncertain: 'active', resolved: 'inactive', refuted: 'refuted' } as const;

export function problemEntries(item: ProblemItem, context: ReadContext): Entry[] {
  const names = namesOf(item.code);
  const [name] = names;
  if (!name) return [unnamed(item, 'problem')];
  if (item.status === 'noted') return [recordEntry(item, context, worded(context, 'history', name))];
  if (cues.allergyProblem.is(name)) return allergyEntries({ ...item, status: AS_ALLERGY[item.status] }, context);
  if (cues.nothingListed.opening(name) || names.some((other) => cues.social.in(other)))
    return [recordEntry(item, context, worded(context, 'history', name))];

  const status = item.status === 'active' && isOver(item, context) ? 'resolved' : item.status;
  const isPregnancy = names.some((other) => cues.pregnancy.is(other));
  const condition = conditionOf(names, context) ?? { condition: unlistedTerm(name) };
  const held: Told = isPregnancy
    ? { kind: 'pregnancy', status: 'active' }
    : { kind: 'condition', status: 'active', ...condition };
  const end: Told = isPregnancy
    ? { kind: 'pregnancy', status: 'ended' }
    : { kind: 'condition', status: 'resolved', ...condition };
  const claims: Record<typeof status, Told[]> = {
    active: [{ ...held, ...current(item) }],
    resolved: ended(item, context, held, end),
    refuted: [{ ...held, mood: 'negated', ...(item.at && { validFrom: item.at }) }],
    uncertain: [{ ...held, mood: 'uncertain' }],
  };
  const standard = condition.condition.name;
  const words = holdsWords(name, standard) ? name : withAside(context, standard, name);
  return [recordEntry(item, context, worded(context, `problem-${status}`, words), claims[status])];
}

/**
 * The vocabulary's condition, if the rest of a name only grades or places it. "Essential hypertension" is
 * hypertension, and "pulmonary hypertension" is not.
 */
function conditionOf(
  names: string[],
  context: ReadContext,
): Pick<ConditionClaim, 'condition' | 'qualifier'> | undefined {
  const [own = ''] = names;
  for (const name of [...names, ...names.flatMap(asCancer)]) {
    const head = name.slice(0, cues.cause.all(name).find(({ start }) => start > 0)?.start);
    const [mention] = mentionsIn(head, ['condition'], context);
    if (!mention) continue;
    const rest = besides(head, [mention]);
    if (hasWords(cues.sameIllness.blank(besides(rest, mentionsIn(rest, ['body-site'], context))))) continue;
    const condition = termFor(mention, context);
    const prefix = [' (', '（'].map((open) => condition.name + open).find((start) => own.startsWith(start));
    const qualifier = prefix ? own.slice(prefix.length, -1) : own;
    return holdsWords(condition.name, qualifier) ? { condition } : { condition, qualifier };
  }
  return undefined;
}

/** SNOMED CT and ICD put a cancer's site last. */
function asCancer(name: string): string[] {
  const opening = cues.cancerOf.opening(name);
  return opening ? [`${name.slice(opening.end).split(',')[0]?.trim()} cancer`] : [];
}
