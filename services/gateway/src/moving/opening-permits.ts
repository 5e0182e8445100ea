import type { ExportPart, Permit } from '@carethread/contracts';
import { RefusedError } from '../access/refusal';

const DETAIL =
  'permits: the export holds a grant, an emergency access or a consent that opens the record, so restoring it needs consent:write';

/** Whether it shows anyone more than the tenant would of a subject that has decided nothing. */
function opens(permit: Permit, optIn: boolean, now: string): boolean {
  if (permit.until !== undefined && permit.until <= now) return false;
  if (permit.kind !== 'consent') return !permit.revokedAt;
  return permit.decision === 'permit' && (optIn || permit.purpose === 'outside-llm');
}

/** A document can say anything, so a caller who cannot record a consent must not be able to restore one either. */
export async function* withoutOpenings(
  parts: AsyncIterable<ExportPart>,
  optIn: boolean,
  now: string,
): AsyncGenerator<ExportPart> {
  for await (const part of parts) {
    if (part.list === 'permits' && part.items.some((permit) => opens(permit, optIn, now)))
      throw new RefusedError({ reason: 'role', detail: DETAIL });
    yield part;
  }
}
