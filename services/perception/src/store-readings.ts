import type { InputRequest } from '@carethread/contracts';
import type { OpenInput, SubjectScope } from '@carethread/store';

/** A batch holds no words, so it passes induction by, and takes along only what triggers and alerts will look at. */
export async function storeReadings(
  scope: SubjectScope,
  input: OpenInput,
  request: Extract<InputRequest, { kind: 'observations' }>,
): Promise<void> {
  const { observations, inputs, mailbox } = scope;
  // A restored backup starts each input again. Storing this one's emptied batch would drop the readings that are to alert.
  if (input.outcome.accepted !== undefined) return mailbox.emit('episode.induced', { inputId: input.id });
  const added = await observations.add(request.observations, { idsAreNew: request.idsAreNew });
  // Calling a reading a duplicate would tell its sender what a hidden series holds.
  const { hiddenMetrics = [] } = (await scope.within(input.clearance)).veil ?? {};
  const isHidden = ({ metric }: { metric: string }) => hiddenMetrics.includes(metric);
  const accepted = added.length - added.filter(isHidden).length + request.observations.filter(isHidden).length;
  await inputs.save({
    ...input,
    request: { ...request, observations: [] },
    observations: request.backfill ? [] : added,
    outcome: { ...input.outcome, accepted, duplicates: request.observations.length - accepted },
  });
  await mailbox.emit('episode.induced', { inputId: input.id });
  // New readings bear on patterns, and have no memory to open a window with but the input's own id.
  if (added.length > 0) await mailbox.emit('memory.buffered', { memoryIds: [input.id], readingsOnly: true });
}
