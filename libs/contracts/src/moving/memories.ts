// Stored memories as an export gives them: every field that the services read without a check.
import { z } from 'zod';
import { fraction, isDuration } from '../api/fields';
import { PROFILE_SECTIONS, SPEAKER_ROLES } from '../model';
import { count, instant, quantity, strings, uuid } from './values';

const words = z.string().optional();
const term = z.looseObject({
  key: z.string(),
  name: z.string(),
  said: z.string(),
  known: z.boolean(),
  parts: strings.optional(),
});
const course = z.enum(['active', 'resolved']);
const result = z.enum(['worked', 'failed']);

const kind = <K extends string>(kinds: [K, ...K[]], fields: z.ZodRawShape = {}) =>
  z.looseObject({ kind: z.enum(kinds), ...fields });

const claim = z.discriminatedUnion('kind', [
  kind(['allergy'], { substance: term, reactions: strings }),
  kind(['no-allergies'], { scope: z.enum(['all', 'drug', 'food']) }),
  kind(['medication'], {
    drug: term,
    change: z.enum(['taking', 'started', 'changed', 'stopped', 'restarted', 'missed', 'taken-once']),
    doses: z.array(quantity.extend({ when: words })),
    factor: z.number().optional(),
    ...{ brand: words, form: words, frequency: words, timing: words, reason: words },
  }),
  kind(['condition'], { condition: term, status: course, qualifier: words }),
  kind(['pregnancy'], { status: z.enum(['active', 'ended']), weeks: z.number().optional() }),
  kind(['symptom'], { symptom: term, status: course, qualifier: words }),
  kind(['reading'], { ...quantity.shape, metric: z.string(), original: quantity }),
  kind(['care'], { care: term }),
  kind(['constraint', 'preference', 'goal', 'routine'], {
    topic: z.string(),
    text: z.string(),
    avoids: strings.optional(),
    target: quantity.extend({ metric: z.string() }).optional(),
  }),
  kind(['outcome'], { steps: strings, situation: term.optional(), result, effect: words }),
  kind(['retraction'], { statementIds: strings }),
  kind(['note'], { text: z.string(), key: words }),
  kind(['intention'], { action: z.string() }),
]);

const statement = z
  .looseObject({
    id: z.string(),
    evidence: z.string(),
    mood: z.enum(['asserted', 'negated', 'uncertain', 'hypothetical', 'planned', 'question']),
    validFrom: instant,
    validTo: instant.optional(),
    other: words,
    replaces: words,
  })
  .and(claim);

const duration = z.string().refine((text) => isDuration(text) || /^P\d{1,7}D$/.test(text), 'must be a duration');

const decay = z.discriminatedUnion('type', [
  z.looseObject({ type: z.enum(['never', 'when-superseded']) }),
  z.looseObject({ type: z.enum(['after', 'when-unused']), duration }),
  z.looseObject({ type: z.literal('on-event'), event: z.string() }),
]);

const priority = z.looseObject({ value: fraction, setBy: z.string() });

const evidence = z.looseObject({
  sourceId: z.string(),
  at: instant,
  authority: z.string(),
  name: words,
  stance: z.enum(['supports', 'contradicts']),
  demotion: fraction.optional(),
});

const frame = z.looseObject({
  id: uuid,
  revision: count.min(1).max(2 ** 30),
  recordedAt: instant,
  text: z.string(),
  reasoning: z.string(),
  authority: z.string(),
  trust: fraction,
  decay,
  priority: priority.optional(),
  lastUsedAt: instant.optional(),
  decayedAt: instant.optional(),
  validFrom: instant,
  validTo: instant.nullable(),
  status: z.enum(['active', 'disputed', 'merged', 'retracted']),
  sourceIds: strings,
  episodeIds: strings,
  evidence: z.array(evidence),
  links: z.array(z.looseObject({ type: z.string(), to: z.string(), voice: evidence.optional() })),
  fingerprint: z.looseObject({
    tasks: strings,
    entities: strings,
    time: z.looseObject({ hour: z.number(), weekday: z.number() }),
    confidence: z.number(),
  }),
  space: z.never("a subject's own memory is in no space").optional(),
});

const occasions = z.array(z.looseObject({ date: z.iso.date(), value: z.number(), episodeIds: strings }));

const revision = z.discriminatedUnion('layer', [
  frame.extend({
    layer: z.literal('L2'),
    key: z.string(),
    section: z.enum([...PROFILE_SECTIONS, 'routines', 'notes', 'allergy-status', 'patterns']),
    claim,
    ending: z.looseObject({ cause: z.string(), reason: words }).optional(),
    conflict: z.looseObject({ about: z.string(), recorded: z.string(), episodeId: z.string() }).optional(),
    association: z
      .looseObject({ metric: z.string(), factor: z.string(), support: occasions, counterExamples: occasions })
      .optional(),
  }),
  frame.extend({
    layer: z.literal('L3'),
    key: z.string(),
    steps: strings,
    situation: term.optional(),
    standing: z.enum(['works', 'failed', 'untried']),
    outcomes: z.array(z.looseObject({ at: instant, result, effect: words, sourceId: z.string() })),
  }),
  frame.extend({
    layer: z.literal('L4'),
    speaker: z.looseObject({ role: z.enum(SPEAKER_ROLES), name: words }),
    statements: z.array(statement),
    retracted: strings,
    given: z
      .looseObject({
        reasoning: words,
        trust: fraction.optional(),
        decay: decay.optional(),
        priority: priority.optional(),
      })
      .optional(),
    imported: z.looseObject({ id: z.string(), at: instant }).optional(),
    undone: strings.optional(),
    labels: strings.optional(),
  }),
]);

export const exportedMemory = z
  .looseObject({ id: uuid, revision: count, earlierRevisions: z.array(revision) })
  .refine(
    ({ id, revision, earlierRevisions }) => earlierRevisions.every((one) => one.id === id && one.revision < revision),
    {
      path: ['earlierRevisions'],
      error: 'must be earlier revisions of this same memory',
      when: ({ issues }) => !issues.length,
    },
  )
  .and(revision);
