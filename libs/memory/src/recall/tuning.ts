import { parse } from 'yaml';
import { z } from 'zod';
import text from './tuning.yaml?raw';

const figures = <const K extends string>(...keys: [K, ...K[]]) => z.record(z.enum(keys), z.number().nonnegative());

const schema = z.strictObject({
  bm25: figures('saturation', 'lengthShare'),
  terms: figures('character', 'straddle', 'phrase', 'named', 'light', 'concept', 'kind', 'related', 'synonym'),
  depth: figures('postings', 'words', 'vectors', 'rescored', 'period', 'seeds', 'shortlist', 'misses', 'hazards'),
  weights: figures(
    ...([
      'words',
      'vector',
      'wordsAlone',
      'speaker',
      'period',
      'recency',
      'asked',
      'before',
      'after',
      'sitting',
      'link',
      'thread',
    ] as const),
    ...(['substance', 'novelty', 'answerKind', 'section', 'task', 'ledTo', 'entities', 'clock', 'confidence'] as const),
  ),
  trustShare: z.number(),
  sittingMinutes: z.number(),
  recencyDays: z.number(),
  periodFadeDays: z.number(),
  thread: figures('seeds', 'mostTellings', 'days', 'distantShare', 'fullAt'),
  periodFloor: z.number(),

  revision: figures('followed', 'threadShare', 'worded', 'unworded'),
  diversity: figures('alikeFrom', 'penalty', 'sameReason'),
  gate: z.strictObject({
    likeness: z.number(),
    coverageShare: z.number(),
    share: z.number(),
    certainty: z.number(),
    rise: z.number(),
    inTask: figures('share', 'step'),
    brevity: z.number(),
    fullChars: figures('en', 'zh'),
    taskShare: z.number(),
    taskLikeness: z.number(),
    pointingLikeness: z.number(),
    foreignCoverage: z.number(),
    foreignLikeness: z.number(),
    foreignLead: z.number(),
  }),
  excerptChars: figures('en', 'zh'),
});

export const TUNING = schema.parse(parse(text));

export type Signal = keyof typeof TUNING.weights;

export const DAY_MS = 86_400_000;
