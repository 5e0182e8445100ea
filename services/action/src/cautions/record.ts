import type { Interactions } from '@carethread/clinical';
import type { Citation, Claim, Episode, Term, Utterance } from '@carethread/contracts';
import { readClauses } from '@carethread/language';
import { holdsAt } from '@carethread/memory';
import { citationOf } from '../compose';
import { saidSoFar, stands, statementsOf } from '../tools/records';
import type { ToolContext } from '../tools/tool';
import { CUES } from './cues';

/** In the order in which their cautions are read. */
export const HELD_KINDS = ['allergy', 'pregnancy', 'drug', 'constraint', 'said', 'intolerance', 'condition'] as const;

/** Something known about the subject that a drug, food or activity could conflict with. */
export interface Held {
  kind: (typeof HELD_KINDS)[number];
  ids: string[];
  name: string;
  detail?: string;
  doubtful?: boolean;
  /** Absent when the vocabulary holds it. */
  unknown?: Term;
  citation: Citation;
}

function heldOf(claim: Claim, citation: Citation, { voice }: ToolContext): Held[] {
  const of = (kind: Held['kind'], term: Term, detail?: string): Held[] => [
    { kind, ids: [term.key, ...(term.parts ?? [])], name: term.name, detail, citation, ...(!term.known && { unknown: term }) },
  ];
  switch (claim.kind) {
    case 'allergy':
      return of('allergy', claim.substance, claim.reactions.slice(0, 2).join(voice.say('list.comma')));
    case 'medication':
      return claim.change === 'stopped' ? [] : of('drug', claim.drug, claim.brand);
    case 'condition':
      return of('condition', claim.condition);
    case 'pregnancy':
      return claim.status === 'active' ? [{ kind: 'pregnancy', ids: ['pregnancy'], name: '', citation }] : [];
    case 'constraint':
      return claim.avoids?.length && !claim.ended
        ? [{ kind: 'constraint', ids: claim.avoids, name: voice.inline(claim.text), citation }]
        : [];
    default:
      return [];
  }
}

const TERM_MS = 280 * 86_400_000;

/** Words that suggest a pregnancy and gave no statement of one: better raised as a doubt than missed. */
function hintedPregnancy(context: ToolContext): Held[] {
  const recent = saidSoFar(context).filter(({ validFrom }) => Date.parse(context.at) - Date.parse(validFrom) < TERM_MS);
  if (recent.some(({ statements }) => statements.some(({ kind, other }) => kind === 'pregnancy' && !other))) return [];
  const isOwn = ({ text, speaker }: Episode) =>
    readClauses(text, { lexicon: context.lexicon, speaker, recent: [] }).every(
      ({ other }) => !other || /宝宝|baby/.test(other),
    );
  const episode = recent.findLast((each) => CUES.expecting.in(each.text) && isOwn(each));
  return episode
    ? [{ kind: 'pregnancy', ids: ['pregnancy'], name: '', doubtful: true, citation: citationOf(episode) }]
    : [];
}

/** What was told as already over, and so never became a fact: an old ulcer, a drug given up for its side effects. */
function history(context: ToolContext, interactions: Interactions, current: readonly Held[]): Held[] {
  const illnesses = statementsOf(context, 'condition')
    .filter(({ statement }) => interactions.countsAfterEnding(statement.condition.key))
    .flatMap(({ statement, episode }) => heldOf(statement, citationOf(episode), context));
  const givenUp = statementsOf(context, 'medication').flatMap(
    ({ statement: { change, drug, reason, evidence }, episode }): Held[] => {
      if (change !== 'stopped' || current.some(({ kind, ids }) => kind === 'drug' && ids.includes(drug.key))) return [];
      const effect = context.lexicon.find(reason ?? evidence).find(({ concept }) => concept.kind === 'symptom');
      return effect
        ? [
            {
              kind: 'intolerance',
              ids: [drug.key],
              name: drug.name,
              detail: effect.said,
              citation: citationOf(episode),
            },
          ]
        : [];
    },
  );
  return [...illnesses, ...givenUp, ...hintedPregnancy(context)];
}

/** The record as it stands, with what the message being answered adds to it or ends. */
export function recordOf(context: ToolContext, interactions: Interactions, utterance?: Utterance): Held[] {
  const { memories, at } = context;
  const told = utterance?.statements.filter(({ mood, other, past }) => mood === 'asserted' && !other && !past) ?? [];
  const stopped = told.flatMap((claim) =>
    claim.kind === 'medication' && claim.change === 'stopped' ? [claim.drug.key] : [],
  );
  const remembered = memories.facts().flatMap((fact): Held[] => {
    const { claim, ending } = fact;
    if (!stands(fact, at) || (claim.kind === 'medication' && stopped.includes(claim.drug.key))) return [];
    const lasting =
      claim.kind === 'condition' && ending?.cause !== 'removed' && interactions.countsAfterEnding(claim.condition.key);
    return holdsAt(fact, at) || lasting ? heldOf(claim, citationOf(fact), context) : [];
  });
  const fresh = utterance
    ? told.flatMap((claim) => heldOf(claim, { id: utterance.episodeId, sourceIds: [utterance.sourceId] }, context))
    : [];
  const all = [...remembered, ...fresh, ...history(context, interactions, remembered)];
  const same = (a: Held, b: Held) => a.kind === b.kind && a.ids.join() === b.ids.join();
  return all
    .filter((held, index) => all.findIndex((other) => same(held, other)) === index)
    .sort((a, b) => HELD_KINDS.indexOf(a.kind) - HELD_KINDS.indexOf(b.kind));
}
