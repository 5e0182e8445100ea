import { parse } from 'yaml';
import { z } from 'zod';
import bundled from './rules.yaml?raw';

const COMPARISON = /^(\S+) (<=|>=|<|>) (\d+(?:\.\d+)?)$/;

const comparison = z
  .string()
  .regex(COMPARISON)
  .transform((text) => {
    const [, metric = '', operator = '', limit] = COMPARISON.exec(text) ?? [];
    return { metric, operator, limit: Number(limit) };
  });

function groupOf(text: string): { least: number; signs: string[] } {
  const [, least = '1', signs = ''] = /^(?:(\d) of )?(.*)$/.exec(text) ?? [];
  return { least: Number(least), signs: signs.split('|') };
}

const rule = z
  .tuple([z.enum(['routine', 'urgent', 'emergency']), z.string(), z.string(), z.string(), z.string().optional()])
  .transform(([urgency, concern, source, when, unless]) => ({
    urgency,
    concern,
    source,
    when: when.split(' + ').map(groupOf),
    unless: unless?.split('|') ?? [],
  }));

const schema = z
  .object({
    version: z.string(),
    sources: z.record(z.string(), z.object({ title: z.string(), checked: z.enum(['primary', 'secondary', 'none']) })),
    measures: z.record(z.string(), z.array(comparison)),
    ages: z.record(z.string(), z.tuple([z.number(), z.number()])),
    background: z.record(z.string(), z.array(z.string())),
    rules: z.record(z.string(), rule),
  })
  .refine(({ rules, sources }) => Object.values(rules).every(({ source }) => source in sources), {
    message: 'A rule names a source that is not listed',
  });

export type RedFlagRules = z.output<typeof schema>;

/** Reads a file in the format of `rules.yaml`. */
export const readRedFlagRules = (text: string): RedFlagRules => schema.parse(parse(text, { logLevel: 'error' }));

export const RED_FLAG_RULES = readRedFlagRules(bundled);
