import type { Instant, Memory } from '@carethread/contracts';
import { DateTime, Duration } from 'luxon';

/** Allergies, medications and pregnancy end only when someone says so, or when their own course or term runs out. */
export function bypassesDecay(memory: Memory): boolean {
  if (memory.pinned) return true;
  return memory.layer === 'L2' && ['allergy', 'medication', 'pregnancy'].includes(memory.claim.kind);
}

/** When its decay condition is met, if it ever is. Supersession needs no rule here: it sets `validTo`. */
export function decaysAt(memory: Memory): Instant | undefined {
  if (bypassesDecay(memory)) return undefined;
  const { decay } = memory;
  switch (decay.type) {
    case 'after':
      return add(lastSupported(memory), decay.duration);
    case 'when-unused':
      return add(later(lastSupported(memory), memory.lastUsedAt), decay.duration);
    case 'on-event':
      return memory.decayedAt;
    default:
      return undefined;
  }
}

/** Whether it was true at that instant. A disputed memory still holds. */
export function holdsAt(memory: Memory, at: Instant): boolean {
  if (memory.status === 'merged' || memory.status === 'retracted' || at < memory.validFrom) return false;
  if (memory.validTo !== null && at >= memory.validTo) return false;
  const end = decaysAt(memory);
  return end === undefined || at < end;
}

/** The revisions to store when an event happens: the memories that were waiting for it lapse. */
export function afterEvent(memories: readonly Memory[], event: string, at: Instant): Memory[] {
  return memories
    .filter(({ decay }) => decay.type === 'on-event' && decay.event === event)
    .filter((memory) => memory.validFrom <= at && (memory.decayedAt === undefined || at < memory.decayedAt))
    .map((memory) => ({ ...memory, decayedAt: at }));
}

/** The revisions to store when a recall admits these memories. Empty unless one has `when-unused` decay. */
export function afterUse(memories: readonly Memory[], at: Instant): Memory[] {
  return memories
    .filter((memory) => memory.decay.type === 'when-unused' && holdsAt(memory, at) && at > (memory.lastUsedAt ?? ''))
    .map((memory) => ({ ...memory, lastUsedAt: at }));
}

const later = (a: Instant, b: Instant | undefined): Instant => (b !== undefined && b > a ? b : a);

const lastSupported = (memory: Memory): Instant =>
  memory.evidence.reduce(
    (last, { stance, at, echo }) => (stance === 'supports' && !echo ? later(last, at) : last),
    memory.validFrom,
  );

function add(from: Instant, text: string): Instant | undefined {
  const duration = Duration.fromISO(text);
  if (!duration.isValid) return undefined;
  const end = DateTime.fromMillis(Date.parse(from), { zone: 'utc' }).plus(duration);
  // Instants compare as strings, which a five-digit year would break.
  return end.isValid && end.year <= 9999 ? end.toJSDate().toISOString() : undefined;
}
