import { languageOf } from '@carethread/contracts';
import type { Episode, Instant, Subject } from '@carethread/contracts';
import { LANGUAGES } from './data';
import { episodeOf } from './episode';
import { fill } from './fold/wording';

interface NamedCase {
  episodeId: string;
  task: { id: string; title: string };
  id: string;
  receivedAt: Instant;
  outcome?: string;
}

/**
 * How a case shows in its subject's history. It leaves out the answer, which is research output, and holds no statements, so
 * nothing of it reaches the profile.
 */
export function caseEpisodeOf({ episodeId, task, id, receivedAt, outcome }: NamedCase, subject: Subject): Episode {
  const { wording } = LANGUAGES[languageOf(subject.locale)];
  const slots = { id, task: task.title, outcome: outcome ?? '' };
  const utterance = {
    ...{ episodeId, sourceId: `${task.id}/${id}`, occurredAt: receivedAt, statements: [], tasks: [], entities: [] },
    speaker: { role: 'clinician' as const },
    text: fill(outcome === undefined ? wording.openCase : wording.verifiedCase, slots),
    given: { authority: 'record', reasoning: 'It stands for a case of a task, which is erased with it.' },
  };
  return { ...episodeOf(utterance, subject), case: { task: task.id, id } };
}
