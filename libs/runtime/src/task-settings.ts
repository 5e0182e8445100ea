import { z } from 'zod';
import { DEFAULT_IMAGE_MODEL, DEFAULT_PROTEIN_MODEL } from '@carethread/models';
import { duration } from './setting-types';

/** For the tasks that learn from verified cases. */
export const taskSettings = {
  CARETHREAD_IMAGE_MODEL: z
    .string()
    .default(DEFAULT_IMAGE_MODEL)
    .describe(
      "Encodes the images of [cases](tasks.md#encoders): a model's name on Hugging Face, a folder, or `none`. It is fetched for the first case that needs it.",
    ),
  CARETHREAD_PROTEIN_MODEL: z.string().default(DEFAULT_PROTEIN_MODEL).describe('The same for protein sequences.'),
  CARETHREAD_TASK_REVISE_AFTER: duration
    .default('PT1M')
    .describe("How long a task's cases must pause before it [revises its procedure](tasks.md#the-procedure) unasked."),
};
