import { parse } from 'yaml';
import { z } from 'zod';
import heldOut from './agents/held-out.yaml?raw';
import irrelevant from './agents/irrelevant.yaml?raw';
import firstTuning from './agents/tuning-1.yaml?raw';
import secondTuning from './agents/tuning-2.yaml?raw';
import thirdTuning from './agents/tuning-3.yaml?raw';

const FIRST_DAY = Date.parse('2025-03-01T09:00:00Z');
const instantOf = (day: number, minute = 0) => new Date(FIRST_DAY + day * 86_400_000 + minute * 60_000).toISOString();

export const ASKED_AT = instantOf(40);

const stack = z.string().transform((path) => path.split('/').filter(Boolean));
const ids = z.array(z.string());

const agentSchema = z
  .strictObject({
    id: z.string(),
    memories: z.array(z.tuple([z.string(), z.int(), stack, z.string(), z.string().optional()])),
    questions: z.record(
      z.enum(['own', 'shared', 'foreign', 'changed', 'untasked']),
      z.array(z.tuple([stack, z.string(), ids.min(1), ids])),
    ),
  })
  .transform(({ id, memories, questions }) => ({
    id,
    memories: memories
      .map(([id, day, tasks, text, key], place) => ({ id, at: instantOf(day, 10 * place), tasks, text, key }))
      .sort((a, b) => a.at.localeCompare(b.at)),
    questions: Object.entries(questions).flatMap(([kind, list]) =>
      list.map(([tasks, query, needs, rivals]) => ({ kind, tasks, query, needs, rivals })),
    ),
  }));

export type Agent = z.infer<typeof agentSchema>;

const read = (text: string): Agent[] => z.array(agentSchema).parse(parse(text));

export const AGENTS = { tuning: [firstTuning, secondTuning, thirdTuning].flatMap(read), heldOut: read(heldOut) };

export const IRRELEVANT = z.record(z.enum(['plain', 'pointing']), z.array(z.string())).parse(parse(irrelevant));

type Labels = Pick<Agent['questions'][number], 'needs' | 'rivals'>;

export const holdsAnswer = (found: readonly string[], { needs }: Labels): boolean =>
  needs.every((id) => found.includes(id));

/** A reader who trusts the first line that answers gets it right: all that is needed is there, and no rival leads. */
export function leadsWithAnswer(found: readonly string[], labels: Labels): boolean {
  const first = found.find((id) => labels.needs.includes(id) || labels.rivals.includes(id));
  return holdsAnswer(found, labels) && !labels.rivals.includes(first ?? '');
}
