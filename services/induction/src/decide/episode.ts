import type { Decay, Episode, Statement, Subject, Utterance } from '@carethread/contracts';
import { fingerprintOf, trustOf } from '@carethread/memory';
import { RULES } from './data';
import { termsOf } from './keys';

export function entitiesOf(statements: readonly Statement[]): string[] {
  return statements.flatMap((statement) =>
    statement.kind === 'reading'
      ? [statement.metric]
      : termsOf(statement).flatMap(({ key, known }) => (known ? [key] : [])),
  );
}

export function episodeOf(utterance: Utterance, subject: Subject): Episode {
  const { sourceId, occurredAt: at, speaker, statements, tasks, confidence, given, imported, labels } = utterance;
  const { contribution } = utterance;
  const writer = contribution?.writer;
  const authority = given?.authority ?? speaker.role;
  const passing = speaker.role === 'assistant' && subject.kind === 'person';
  const decay: Decay = passing ? { type: 'after', duration: RULES.assistantDecay } : { type: 'never' };
  const reasoning = passing
    ? "The assistant's turn is kept for a while, to make sense of the replies to it."
    : 'The words are kept, since any detail may be asked about later.';
  const entities = [...utterance.entities, ...entitiesOf(statements)];
  return {
    id: utterance.episodeId,
    layer: 'L4',
    text: utterance.text,
    speaker,
    statements,
    retracted: [],
    given,
    imported,
    ...(labels?.length && { labels }),
    contribution,
    writer,
    lastUsedAt: given?.usedAt,
    reasoning: given?.reasoning ?? reasoning,
    authority,
    trust: given?.trust ?? trustOf(authority),
    decay: given?.decay ?? decay,
    priority: given?.priority,
    validFrom: at,
    validTo: null,
    status: 'active',
    sourceIds: [sourceId],
    episodeIds: [],
    evidence: [{ sourceId, at, authority, name: speaker.name, writer, stance: 'supports' }],
    links: [],
    fingerprint: fingerprintOf({ at, timeZone: subject.timeZone, tasks, entities, confidence }),
  };
}

/** Sources that consolidation merged into an episode come after its own. */
export const ownSourceOf = (episode: Episode): string => episode.sourceIds[0] ?? episode.id;

export const sameVoice = (a: Episode, b: Episode): boolean =>
  a.authority === b.authority && a.speaker.name === b.speaker.name && a.writer === b.writer;

export const isClinical = (episode: Episode): boolean =>
  episode.authority === 'clinician' || episode.speaker.role === 'clinician';
