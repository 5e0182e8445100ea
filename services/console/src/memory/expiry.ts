import type { Memory } from '@carethread/contracts';
import type { Formats } from '../wording/formats';
import type { Words } from '../wording/language';
import { fill } from '../wording/phrases';

/** When a memory stops counting. A pin holds off decay, but not an end that was stated. */
export function expiryOf(
  { validTo, pinned, decay }: Pick<Memory, 'validTo' | 'pinned' | 'decay'>,
  { expiry }: Words,
  formats: Formats,
): string {
  if (validTo) return formats.date(validTo);
  if (pinned) return expiry.pinned;
  return fill(expiry[decay.type], {
    ...('duration' in decay && { duration: formats.duration(decay.duration) }),
    ...('event' in decay && { event: decay.event }),
  });
}
