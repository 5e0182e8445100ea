import type { Line } from '../compose';
import type { Turn } from './turn';

/** For an agent whose own memory has no answer: the best match, if a space holds it. A person is never answered so. */
export function sharedAnswer({ subject, context, voice }: Turn): Line | undefined {
  const [best] = context.items;
  if (subject.kind !== 'agent' || best?.space === undefined) return undefined;
  const { id, sourceIds, space, writer, text } = best;
  return { text: voice.say('quote.shared', { space, writer, words: text }), citations: [{ id, sourceIds }] };
}
