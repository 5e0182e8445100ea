// Inputs are typed loosely where a route has the last word: its refusal names the field.
import { z } from 'zod';
import type { Memory, Profile, SubjectClient, Trigger, When } from '@carethread/client';
import { callerId, LIMITS, PROFILE_SECTIONS, SPEAKER_ROLES } from '@carethread/contracts';

interface Tool<Input extends z.ZodObject = z.ZodObject> {
  name: string;
  title: string;
  description: string;
  effect: 'reads' | 'stores' | 'erases';
  input: Input;
  run(subject: SubjectClient, input: z.infer<Input>, signal: AbortSignal): Promise<object>;
}

const tool = <Input extends z.ZodObject>(definition: Tool<Input>): Tool => definition;

const text = z.string().min(1).max(LIMITS.textChars);
const task = callerId.optional().describe('The id of the piece of work that this belongs to.');
const budgetChars = z
  .int()
  .min(1)
  .max(LIMITS.budgetChars)
  .optional()
  .describe('The most text to recall: 4,000 by default.');

const DEFAULT_BRIEFING = 'current goals, priorities, decisions and open work';

// A model pays for every word, so it is shown what it can act on.
const factOf = ({ id, text, reasoning, authority, trust, validFrom }: Memory) => ({
  id,
  text,
  reasoning,
  authority,
  trust,
  since: validFrom,
});

const profileOf = (profile: Profile) => ({
  allergyStatus: profile.allergyStatus,
  restricted: profile.restricted,
  ...Object.fromEntries(PROFILE_SECTIONS.map((section) => [section, profile[section].map(factOf)])),
  conflicts: profile.conflicts?.map(factOf),
});

const triggerOf = ({ id, when, then, once, nextAt }: Trigger) => ({ id, when, text: then.text, once, nextAt });

export const TOOLS: Tool[] = [
  tool({
    name: 'remember',
    title: 'Remember',
    description: 'Stores a statement, and tells what was kept of it and why. Give the words as they were said.',
    effect: 'stores',
    input: z.strictObject({
      text,
      speaker: z
        .enum(SPEAKER_ROLES)
        .optional()
        .describe(
          'Whose words they are: by default the subject\'s. Your own conclusions about a person are "assistant".',
        ),
      occurredAt: z.string().optional().describe('When it was said, in ISO 8601 with an offset. The default is now.'),
      reasoning: z.string().optional().describe('Why it is worth keeping.'),
      key: callerId.optional().describe('For an agent: a newer fact with this key supersedes this one.'),
      task,
    }),
    async run(subject, { speaker, ...memory }, signal) {
      const { items, warnings } = await subject.remember(
        { ...memory, speaker: speaker && { role: speaker } },
        { signal },
      );
      return { ...items[0], warnings };
    },
  }),
  tool({
    name: 'recall',
    title: 'Recall',
    description: 'Finds the memories that bear on a question, best first. `text` gives them with their dates.',
    effect: 'reads',
    input: z.strictObject({ query: text, task, limit: z.int().min(1).max(200).optional(), budgetChars }),
    async run(subject, { query, ...options }, signal) {
      const { id, ...recall } = await subject.recall(query, { ...options, signal });
      return { recallId: id, ...recall };
    },
  }),
  tool({
    name: 'explain',
    title: 'Explain a recall',
    description: 'Tells why each memory was let into a recall, and why the nearest misses were not.',
    effect: 'reads',
    input: z.strictObject({ recallId: z.uuid().describe('From recall or brief_me.') }),
    run: (subject, { recallId }, signal) => subject.explain(recallId, { signal }),
  }),
  tool({
    name: 'profile',
    title: 'Profile',
    description: 'Lists allergies, medications, conditions, constraints, preferences and goals, each with its source.',
    effect: 'reads',
    input: z.strictObject({ asOf: z.string().optional().describe('A past date, such as 2025-03-01.') }),
    run: async (subject, { asOf }, signal) => profileOf(await subject.profile({ asOf, signal })),
  }),
  tool({
    name: 'forget',
    title: 'Forget',
    description: 'Erases one memory for good, with the words that it came from and all that rests on it.',
    effect: 'erases',
    input: z.strictObject({ memoryId: z.uuid().describe('The id of a memory, from recall or profile.') }),
    run: (subject, { memoryId }, signal) => subject.forget(memoryId, { signal }),
  }),
  tool({
    name: 'set_trigger',
    title: 'Set a trigger',
    description: 'Sets a reminder or a watch: `text` becomes a notification when the condition becomes true.',
    effect: 'stores',
    input: z.strictObject({
      when: z
        .record(z.string(), z.unknown())
        .describe(
          'One of {"at":"2030-03-01T09:00:00Z"}, {"every":"P1D"} or a cron expression, {"event":"visit"}, {"silence":"P2D"}, ' +
            '{"metric":"glucose","op":">","value":13,"unit":"mmol/L"}, {"all":[…]}, {"any":[…]} or {"not":…}.',
        ),
      text,
      once: z.boolean().optional().describe('Fire only the first time.'),
      task,
    }),
    run: async (subject, { when, text, ...options }, signal) =>
      triggerOf(await subject.setTrigger({ ...options, when: when as When, then: { text } }, { signal })),
  }),
  tool({
    name: 'brief_me',
    title: 'Brief me',
    description: 'For the start of work: what bears on it, the profile, the active triggers and what fired lately.',
    effect: 'reads',
    input: z.strictObject({ about: text.optional().describe('The work that you are starting.'), task, budgetChars }),
    async run(subject, { about, ...options }, signal) {
      const briefing = await subject.brief(about ?? options.task ?? DEFAULT_BRIEFING, { ...options, signal });
      return {
        recallId: briefing.context.id,
        recalled: briefing.context.text,
        profile: profileOf(briefing.profile),
        triggers: briefing.triggers.map(triggerOf),
        notifications: briefing.notifications.map(({ text, firedAt }) => ({ text, firedAt })),
      };
    },
  }),
];
