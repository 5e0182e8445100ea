import type { Statement, Utterance } from '@carethread/contracts';
import type { Screen } from '@carethread/memory';
import type { OpenInput } from '@carethread/store';
import type { Induction } from './decide';
import { keyOf } from './decide/keys';
import { induceInput } from './induce-input';

/**
 * What a restricted caller's input does to memory. News is taken in whatever its label, since a drug that was stopped
 * must not stay on the list. A denial, a correction or a caregiver's word about something hidden stays only words, and
 * nothing hidden is forgotten.
 */
export function induceWithin(screen: Screen, input: OpenInput, basis: Parameters<typeof induceInput>[1]): Induction {
  const { memories } = basis;
  const hiddenKeys = new Set(
    [...memories.facts(), ...memories.procedures()].flatMap(({ id, key }) => (screen.hidesId(id) ? key : [])),
  );
  const overrules = (statement: Statement, { speaker }: Utterance) =>
    hiddenKeys.has(keyOf(statement) ?? '') &&
    (speaker.role === 'caregiver' || statement.mood === 'negated' || statement.replaces !== undefined);
  const utterances = input.utterances?.map((utterance) => ({
    ...utterance,
    statements: utterance.statements.filter((statement) => !overrules(statement, utterance)),
  }));
  const induction = induceInput({ ...input, utterances }, basis);
  // Forgetting reaches the assistant's echoes of a thing, and those may tell of more.
  const spared = new Set(induction.erase.filter((id) => memories.get(id)?.layer === 'L4' && screen.hidesId(id)));
  return {
    ...induction,
    erase: induction.erase.filter((id) => !spared.has(id)),
    put: induction.put.filter(({ id }) => !spared.has(id)),
  };
}
