import { setImmediate as nextTurn } from 'node:timers/promises';
import { v5 as uuidFrom } from 'uuid';
import type { Lexicon } from '@carethread/clinical';
import type { Finding, Observation, RawUtterance, Subject, Trigger, Utterance } from '@carethread/contracts';
import { perceive } from '@carethread/language';
import type { Turn } from '@carethread/language';
import type { MemorySet } from '@carethread/memory';
import { redactLabels } from './redact-labels';

/** How many turns the short-term buffer holds. */
const BUFFER_TURNS = 12;

export interface Reader {
  subject: Subject;
  memories: MemorySet;
  lexicon: Lexicon;
  triggers?: readonly Trigger[];
}

/** For an agent, a text is a fact, and not only an episode, once the caller says anything about it. */
function noteIn({ key, given, occurredAt }: RawUtterance, text: string, subject: Subject): Finding[] {
  if (subject.kind !== 'agent' || text === '' || (key === undefined && given === undefined)) return [];
  return [{ kind: 'note', text, key, evidence: text, mood: 'asserted', validFrom: occurredAt, foundBy: 'caller' }];
}

function stated(claims: NonNullable<RawUtterance['claims']>, { text, occurredAt }: RawUtterance) {
  const frame = { evidence: text, mood: 'asserted', validFrom: occurredAt, foundBy: 'caller' } as const;
  return { text, findings: claims.map((claim): Finding => ({ ...claim, ...frame })) };
}

/** Reads each text in the light of the turns before it, those of the same batch included. */
export async function readUtterances(
  raw: RawUtterance[],
  { subject, memories, lexicon, triggers }: Reader,
): Promise<Utterance[]> {
  const facts = memories.facts().filter(({ status }) => status !== 'retracted');
  const batch: Turn[] = [];
  const utterances: Utterance[] = [];
  for (const { key, claims, ...utterance } of raw) {
    const { occurredAt: now, speaker, episodeId } = utterance;
    const turns = (last?: number) =>
      [...memories.episodes({ upTo: now, last }), ...batch.filter(({ validFrom }) => validFrom <= now)]
        .sort((a, b) => Date.parse(a.validFrom) - Date.parse(b.validFrom))
        .slice(last && -last);
    const { text, findings } = claims
      ? stated(claims, utterance)
      : perceive(utterance.text, {
          subject,
          speaker,
          now,
          lexicon,
          triggers,
          recent: turns(BUFFER_TURNS),
          facts: facts.filter(({ validFrom }) => validFrom <= now),
          history: () => turns(),
        });
    const statements = [...findings, ...noteIn({ ...utterance, key }, text, subject)].map((finding, index) => ({
      ...finding,
      id: uuidFrom(String(index), episodeId),
    }));
    batch.push({ id: episodeId, validFrom: now, speaker, text, statements, retracted: [] });
    utterances.push({ ...utterance, ...redactLabels(utterance, findings), text, statements });
    await nextTurn();
  }
  return utterances;
}

/** The readings that are the subject's own, were really taken, and could be true. */
export function observationsIn({
  statements,
  speaker,
  sourceId,
}: Pick<Utterance, 'statements' | 'speaker' | 'sourceId'>): Observation[] {
  if (speaker.role === 'assistant' || speaker.role === 'other') return [];
  return statements.flatMap((statement) => {
    if (statement.kind !== 'reading' || statement.mood !== 'asserted' || statement.other || statement.implausible)
      return [];
    const { id, metric, value, unit, original, comparator, context, validFrom } = statement;
    return [{ id, metric, value, unit, original, comparator, context, effectiveAt: validFrom, sourceId }];
  });
}
