import { parse } from 'yaml';
import { z } from 'zod';
import bundled from './rules.yaml?raw';

const ids = z.array(z.string());
const choice = z.string().transform((text) => text.split('|'));
const triples = z.array(z.tuple([choice, choice, z.string()]));

const schema = z.object({
  version: z.string(),
  source: z.string(),
  groups: z.record(z.string(), ids),
  families: ids,
  cross: z.array(z.tuple([choice, choice])),
  contents: z.record(z.string(), ids),
  remedies: z.record(z.string(), z.string()),
  pairs: triples,
  conditions: triples,
  lasting: ids,
});

export type InteractionRules = z.output<typeof schema>;

/** Reads a file in the format of `rules.yaml`. */
export const readInteractionRules = (text: string): InteractionRules =>
  schema.parse(parse(text, { logLevel: 'error' }));

export const INTERACTION_RULES = readInteractionRules(bundled);
