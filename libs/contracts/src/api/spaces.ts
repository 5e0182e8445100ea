import { z } from 'zod';
import * as field from './fields';
import { memoriesBody, subjectBody } from './requests';

export const MOST_SPACES_PER_SUBJECT = 20;

export const spaceBody = z
  .strictObject({ timeZone: field.timeZone.default('UTC'), locale: subjectBody.shape.locale.default('en') })
  .prefault({});

export const space = z.object({ id: z.string(), timeZone: z.string(), locale: z.string() });

export const spaceGrantBody = z
  .strictObject({ read: z.boolean().default(false), write: z.boolean().default(false) })
  .refine(({ read, write }) => read || write, 'give read, write or both; DELETE revokes a grant');

export const spaceGrant = z.object({ space: z.string(), subject: z.string(), read: z.boolean(), write: z.boolean() });

const contribution = memoriesBody.shape.items.element.extend({
  // A name could be another writer's.
  speaker: field.speaker.omit({ name: true }).default({ role: 'subject' }),
  source: field.callerId
    .optional()
    .describe('Where the writer learned it, outside the space. A source not cited before is independent evidence.'),
});

export const contributionsBody = z.strictObject({
  items: z.array(contribution).min(1).max(field.LIMITS.memoriesPerBatch),
});

export type SpaceBody = z.infer<typeof spaceBody>;
export type Space = z.infer<typeof space>;
export type SpaceGrantBody = z.infer<typeof spaceGrantBody>;
export type SpaceGrant = z.infer<typeof spaceGrant>;
export type ContributionsBody = z.infer<typeof contributionsBody>;
