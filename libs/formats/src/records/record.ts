import type { Claim, Finding, Instant, StatementFrame } from '@carethread/contracts';
import { redact } from '@carethread/language';
import type { RecordEntry, SkippedEntry } from '../entry';
import type { ReadContext } from '../reader';
import { tidy } from './codes';
import type { Item } from './items';

/** A claim, with whatever of its frame is not "asserted since the item began". */
export type Told = Claim & Partial<StatementFrame>;

export function recordEntry(item: Item, context: ReadContext, line: string, claims: Told[] = []): RecordEntry {
  const { text } = redact(line);
  const validFrom = beginningOf(item, context);
  const findings = claims.map((claim): Finding => ({ evidence: text, mood: 'asserted', validFrom, ...claim }));
  const at = item.at ?? (validFrom < context.now ? validFrom : context.now);
  return { type: 'record', ...(item.ref && { ref: item.ref }), at, text, findings };
}

export function beginningOf({ from, at, to }: Item, context: ReadContext): Instant {
  const start = from ?? at ?? context.now;
  return to && to < start ? to : start;
}

export const isOver = ({ to }: Item, { now }: ReadContext): boolean => to !== undefined && to <= now;

/** The frame of something current: it holds until its stated end, and not only for as long as is usual. */
export const current = ({ to }: Item): Partial<StatementFrame> => (to ? { validTo: to } : { ongoing: true });

/** Something that is over: its time, if both ends are known, and then its end. */
export function ended(item: Item, context: ReadContext, held: Told, end: Told): Told[] {
  const start = beginningOf(item, context);
  const to = isOver(item, context) ? item.to : undefined;
  const last = { ...end, validFrom: to ?? (item.at && item.at > start ? item.at : start) };
  return to && to > start ? [{ ...held, validTo: to, past: true }, last] : [last];
}

export const skipped = ({ place }: Pick<Item, 'place'>, reason: string): SkippedEntry => ({
  type: 'skipped',
  place,
  reason,
});

export function unnamed(item: Item, what: string): SkippedEntry {
  const coding = item.code.codings.find(({ code }) => code);
  const code = coding && tidy(`${coding.system ?? ''} ${coding.code}`, 100);
  return skipped(item, code ? `The ${what} has no name, and its code (${code}) is not known.` : `No ${what} is named.`);
}
