import { parse } from 'yaml';
import { z } from 'zod';
import type { Instant } from '@carethread/contracts';
import { profileAt } from '../lifetime';
import type { MemorySet } from '../memory-set';
import text from './targets.yaml?raw';

const bounds = z.object({ low: z.number().optional(), high: z.number().optional() });
const TARGETS = new Map(
  Object.entries(
    z.record(z.string(), bounds.extend({ pregnancy: bounds.optional(), source: z.string() })).parse(parse(text)),
  ),
);

export interface Target {
  low?: number;
  high?: number;
  source: string;
}

export const usualTargetOf = (metric: string): Target | undefined => TARGETS.get(metric);

/** The range that a metric should stay in, for this subject at that time. */
export function targetOf(metric: string, memories: MemorySet, at: Instant): Target | undefined {
  const entry = TARGETS.get(metric);
  if (!entry) return undefined;
  const { pregnancy, ...usual } = entry;
  const pregnant = pregnancy && profileAt(memories, at).conditions.some(({ claim }) => claim.kind === 'pregnancy');
  return pregnant ? { ...usual, ...pregnancy } : usual;
}
