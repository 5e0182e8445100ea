// All that one plan must obey. Replies are not remembered, so a revision reads the request and each later turn afresh.
import type { Finding, Memory } from '@carethread/contracts';
import { z } from 'zod';
import { plainOf } from '../cue-table';
import { findingsIn } from '../findings';
import { termIn } from '../kinship';
import type { ToolContext } from '../tool';
import { clinicalInfluences, clinicalOnRecord, type Told } from './clinical';
import type { Influence } from './influence';
import { lifestyleInfluences, personalOnRecord } from './personal';
import { type Domain, RULES } from './tables';
import { everythingIn, thingsIn } from './things';
import { isDiary, leaningsIn, type Shape, shapeIn } from './wishes';
import { withheldInfluences } from './withheld';
import { sayOf } from './wording';

export const MOST_DAYS = 30;
const USUAL_DAYS = 7;
const READ_CHARS = 1200;

const names = z.array(z.string().min(1).max(100)).max(50).default([]);

export const planSchema = z.object({
  days: z.int().min(1).max(MOST_DAYS).optional().describe(`${USUAL_DAYS} by default.`),
  without: names.describe('Foods or activities to leave out, by name.'),
  with: names.describe("Those to favour. They never override the subject's record."),
  words: z.string().max(READ_CHARS).optional().describe('A request, or feedback on a plan, to read wishes from.'),
  earlier: z.array(z.string()).max(20).default([]).describe('The episodes of the request and the feedback so far.'),
  again: z.boolean().optional().describe('Give the plan even if `words` changes nothing.'),
});

export interface Brief extends Shape {
  days: number;
  influences: Influence[];
  /** Asked for by name, whether or not it could be had. */
  wanted: string[];
  /** More days were asked for than a plan can have. */
  shortened: boolean;
  revised: boolean;
}

const holdsNow = (found: Finding) =>
  found.mood === 'asserted' &&
  !found.past &&
  !('status' in found && found.status !== 'active') &&
  !('ended' in found && found.ended) &&
  !('change' in found && found.change === 'stopped');

/** What a message tells of the subject's health, and the conditions that it asks a plan to suit. */
function toldIn(text: string, isRequest: boolean, domain: Domain, context: ToolContext): Influence[] {
  const findings = findingsIn(text, context);
  // A doubtful allergy is still kept off the plate.
  const claims = findings.filter((found) => holdsNow(found) || (found.kind === 'allergy' && found.mood !== 'negated'));
  const decided = findings.filter((found) => found.mood === 'asserted' || found.mood === 'negated');
  const settled = new Set(decided.map((found) => termIn(found, context.lexicon, context.voice.language)?.key));
  const suited = (isRequest ? context.lexicon.find(text) : [])
    .filter(
      ({ concept, ambiguous }) =>
        ['condition', 'symptom'].includes(concept.kind) && !ambiguous && !settled.has(concept.id),
    )
    .map(({ concept, said }): Told => ({
      claim: {
        kind: 'condition',
        status: 'active',
        condition: { key: concept.id, name: concept.name[context.voice.language], said, known: true },
      },
    }));
  return [
    ...clinicalInfluences([...claims.map((claim) => ({ claim })), ...suited], domain, context),
    ...claims.flatMap((claim) =>
      claim.kind === 'constraint' ? lifestyleInfluences(claim, undefined, domain, context) : [],
    ),
  ];
}

function listed(given: string[], context: ToolContext) {
  return given.map((name) => ({ name, ids: thingsIn(plainOf(name), context.lexicon).map(({ id }) => id) }));
}

/** Undefined when `words` follows a plan and asks nothing of it. */
export function briefOf(request: z.output<typeof planSchema>, domain: Domain, context: ToolContext): Brief | undefined {
  const say = sayOf(context);
  const planned = everythingIn(domain, context.lexicon);
  const episodes = request.earlier
    .flatMap((id) => context.memories.get(id) ?? [])
    .filter(({ validFrom }) => validFrom <= context.at);
  const turns = [
    ...episodes.map((source) => ({ text: source.text.slice(0, READ_CHARS), source })),
    { text: request.words ?? '', source: undefined },
  ];
  const shape: Shape = { effort: 0, redo: [] };
  const wishes = new Map<string, { wanted: boolean; source?: Memory }>();
  const told: Influence[] = [];
  let changed = false;
  for (const [index, { text, source }] of turns.entries()) {
    const isRequest = index === 0;
    // What earlier turns told of the subject is in memory by now, and may since have been corrected.
    const news =
      source && !isRequest
        ? []
        : toldIn(text, isRequest, domain, context).map((influence) => ({ ...influence, source }));
    told.push(...news);
    changed = news.some(({ avoid = [], note }) => avoid.some((id) => planned.has(id)) || note === 'unchecked');
    if (!isRequest && isDiary(text)) continue;
    const { unwanted, wanted, named } = leaningsIn(text, context.lexicon);
    const specific = (ids: string[]) => ids.filter((id) => planned.has(id) && id !== 'exercise');
    const [less, more] = [
      specific(unwanted),
      specific(isRequest ? [...wanted, ...named] : wanted).filter((id) => !RULES.tooWide.includes(id)),
    ];
    for (const id of more) wishes.set(id, { wanted: true, source });
    for (const id of less) wishes.set(id, { wanted: false, source });
    const { effort, redo, ...rest } = shapeIn(text);
    const sizes = Object.entries(rest).filter(
      ([name, value]) => value && name !== (domain === 'meals' ? 'minutes' : 'cuisine'),
    );
    Object.assign(shape, Object.fromEntries(sizes), { effort: shape.effort + effort, redo: [...shape.redo, ...redo] });
    changed ||= less.length + more.length + sizes.length + redo.length > 0 || effort !== 0;
  }
  if (episodes.length > 0 && !changed && !request.again) return undefined;

  const without = listed(request.without, context);
  for (const id of listed(request.with, context).flatMap(({ ids }) => ids)) wishes.set(id, { wanted: true });
  for (const id of without.flatMap(({ ids }) => ids)) wishes.set(id, { wanted: false });
  const clinical = clinicalOnRecord(domain, context);
  const covered = [...told, ...clinical.filter(({ allergy }) => allergy)].flatMap(({ avoid = [] }) => avoid);
  const asked = [...wishes]
    .filter(([id, { wanted }]) => wanted || !covered.includes(id))
    .map(([id, { wanted, source }]): Influence => ({
      label: say('asked'),
      source,
      [wanted ? 'favour' : 'avoid']: [id],
    }));
  const unknown = without.filter(({ ids }) => ids.length === 0).map(({ name }) => ({ label: name, note: 'unchecked' }));
  const days = request.days ?? shape.days ?? USUAL_DAYS;
  return {
    ...shape,
    days: Math.min(days, MOST_DAYS),
    shortened: days > MOST_DAYS,
    revised: episodes.length > 0 && changed,
    wanted: [...wishes].flatMap(([id, { wanted }]) => (wanted ? [id] : [])),
    influences: [
      ...asked,
      ...told,
      ...clinical,
      ...personalOnRecord(domain, context),
      ...withheldInfluences(domain, context),
      ...unknown,
    ],
  };
}
