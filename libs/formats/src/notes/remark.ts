import type { Instant } from '@carethread/contracts';
import { redact } from '@carethread/language';
import type { Entry } from '../entry';

const MOST_CHARS = 4000;

/** Words that can be recalled, and that state nothing about the subject. */
export function remarkEntry(words: string, at: Instant, ref?: string): Entry[] {
  const entries: Entry[] = [];
  for (let start = 0; start < words.length; start += MOST_CHARS) {
    const { text } = redact(words.slice(start, start + MOST_CHARS));
    if (text.trim()) entries.push({ type: 'record', at, text, findings: [], ref: ref && `${ref}#${start}` });
  }
  return entries;
}
