// A subject's memory as the entries of imports, which is what lets a merge be undone.
import type { Episode, ImportOptions } from '@carethread/contracts';
import type { Entry } from '@carethread/formats';
import type { Store, SubjectRef } from '@carethread/store';

/** One import for each, so that nobody's word gains or loses authority by being copied. */
export const VOICES = ['record', 'subject', 'caregiver'] as const;

export type Voice = (typeof VOICES)[number];

export const sentByOf = (voice: Voice): ImportOptions['sentBy'] => (voice === 'record' ? undefined : voice);

function entryOf({ id, text, validFrom, statements, retracted, labels }: Episode): Entry {
  const standing = statements.filter((statement) => !retracted.includes(statement.id) && statement.kind !== 'reading');
  return { type: 'record', ref: `merged#${id}`, at: validFrom, text, findings: standing, labels };
}

export async function* memoryOf(store: Store, from: SubjectRef, voice: Voice): AsyncIterable<Entry> {
  const { set } = await store.read(from, ({ memories }) => memories.load());
  const role = voice === 'record' ? 'clinician' : voice;
  yield* set
    .episodes()
    .filter(({ speaker, status }) => speaker.role === role && status !== 'retracted')
    .map(entryOf);
  if (voice !== 'record') return;
  for (let slice = await store.read(from, ({ observations }) => observations.slice()); ;) {
    for (const { metric, value, unit, effectiveAt, original, comparator, context, dayTotal, ...rest } of slice.items) {
      const reading = { metric, value, unit, effectiveAt, original, comparator, context, dayTotal };
      if (!rest.retracted) yield { type: 'reading', ...reading, authority: rest.authority ?? 'device' };
    }
    const { next } = slice;
    if (!next) return;
    slice = await store.read(from, ({ observations }) => observations.slice(next));
  }
}
