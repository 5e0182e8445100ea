import type { RecallVerdict } from '@carethread/contracts';
import type { Candidate } from '../rank/candidate';
import { TUNING, type Signal } from '../tuning';

/** Fixed phrases only: an audit outlives the words that it is about. */
const PHRASES: Partial<Record<Signal, string>> = {
  words: 'shares words with the question',
  vector: 'is close in meaning',
  speaker: 'was said by someone the question names',
  period: 'falls in or near the time asked about',
  recency: 'is recent',
  asked: 'answers a matching turn',
  before: 'leads up to a matching turn',
  after: 'follows a matching turn',
  link: 'is linked to a matching memory',
  thread: 'is part of the same story as a matching turn',
  section: 'is in the part of the profile asked for',
  task: 'belongs to the current task',
  ledTo: 'belongs to the task that the question points to',
  entities: 'concerns the active entities',
};

export const rounded = (value: number): number => Math.round(value * 1000) / 1000;

export function whyAdmitted({ signals, match, required }: Candidate): string {
  const strongest = (Object.keys(PHRASES) as Signal[])
    .map((signal) => ({ signal, part: (signals[signal] ?? 0) * TUNING.weights[signal] }))
    .filter(({ part }) => part >= 0.1)
    .sort((a, b) => b.part - a.part)
    .slice(0, 3)
    .map(({ signal }) =>
      signal === 'words' && match.clinical ? 'shares a clinical concept with the question' : PHRASES[signal],
    );
  return [required, ...strongest].filter(Boolean).join('; ') || 'is among the closest memories';
}

export function verdictOn(candidate: Candidate, admitted: boolean, why: string): RecallVerdict {
  const { entry, signals, cosine, match, credit, score } = candidate;
  const figures = Object.entries({ ...signals, cosine, coverage: match.coverage, credit }).filter(([, value]) => value);
  return {
    id: entry.memory.id,
    admitted,
    score: rounded(score),
    signals: Object.fromEntries(figures.map(([name, value]) => [name, rounded(value)])),
    why,
    ...(entry.memory.space !== undefined && { space: entry.memory.space }),
  };
}
