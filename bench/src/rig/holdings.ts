import { z } from 'zod';
import type { Client } from './client';

const some = z.looseObject({});
const exportSchema = z.object({
  memories: z.array(z.looseObject({ layer: z.string(), sourceIds: z.array(z.string()) })),
  observations: z.array(z.looseObject({ id: z.string(), metric: z.string(), effectiveAt: z.string() })),
  triggers: z.array(some),
  notifications: z.array(some),
  worklist: z.array(some),
  inputs: z.array(
    z.object({
      kind: z.string(),
      status: z.string(),
      outcome: z
        .object({
          sourceIds: z.array(z.string()).optional(),
          reply: some.optional(),
          induction: z.unknown().optional(),
        })
        .optional(),
    }),
  ),
});

/** What the product holds about one subject, from its export. Inputs are in the order of their processing. */
export type Holdings = z.infer<typeof exportSchema>;

export const holdingsOf = async (client: Client, subject: string): Promise<Holdings> =>
  exportSchema.parse(await client.read(subject, 'export'));

/** When the work was done, as against when what it is about happened. */
const WALL_CLOCK = new Set(['recordedAt', 'createdAt', 'firedAt', 'openedAt', 'escalateAt']);
const UUID = /[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}/g;

/**
 * All that two runs of the same writes must agree on. Random ids are numbered as they first appear, so what refers to
 * what is still compared. A repeated batch or window is an input of its own, so only the other inputs count.
 */
export function comparable({ observations, inputs, ...rest }: Holdings): unknown {
  const timeOf = ({ effectiveAt, metric }: Holdings['observations'][number]) => `${effectiveAt} ${metric}`;
  const kept = {
    ...rest,
    observations: observations.toSorted((a, b) => timeOf(a).localeCompare(timeOf(b))),
    inputs: inputs.filter(({ kind }) => kind !== 'observations' && kind !== 'consolidation'),
  };
  const numbers = new Map<string, number>();
  const text = JSON.stringify(kept, (key, value: unknown) => (WALL_CLOCK.has(key) ? undefined : value));
  return JSON.parse(text.replace(UUID, (id) => `#${numbers.get(id) ?? numbers.set(id, numbers.size + 1).size}`));
}
