import type { InputRequest } from '@carethread/contracts';
import type { OpenInput, SubjectScope } from '@carethread/store';

/** A batch holds no words, so it passes induction by, and takes along only what triggers and alerts will look at. */
export async function storeReadings(
  { observations, inputs, mailbox }: SubjectScope,
  input: OpenInput,
  request: Extract<InputRequest, { kind: 'observations' }>,
): Promise<void> {
  const added = await observations.add(request.observations);
  await inputs.save({
    ...input,
    request: { ...request, observations: [] },
    observations: request.backfill ? [] : added,
    outcome: { ...input.outcome, accepted: added.length, duplicates: request.observations.length - added.length },
  });
  await mailbox.emit('episode.induced', { inputId: input.id });
  // New readings bear on patterns, and have no memory to open a window with but the input's own id.
  if (added.length > 0) await mailbox.emit('memory.buffered', { memoryIds: [input.id] });
}
