import type { Evidence, Memory } from '@carethread/contracts';

/** Factors, 0 to 1, by authority, speaker's name or writer, for the sources that a deployment trusts less than it did. */
export type Demotions = ReadonlyMap<string, number>;

/** The memory with each voice marked by its source's factor, so that whoever reads its trust needs nothing else. */
export function withDemotions<M extends Memory>(memory: M, demotions: Demotions): M {
  const factorOf = ({ authority, name = '', writer = '' }: Evidence) =>
    Math.min(demotions.get(authority) ?? 1, demotions.get(name) ?? 1, demotions.get(writer) ?? 1);
  const isStale = (voice?: Evidence) => voice !== undefined && (voice.demotion ?? 1) !== factorOf(voice);
  if (!memory.evidence.some(isStale) && !memory.links.some(({ voice }) => isStale(voice))) return memory;

  const marked = ({ demotion: _before, ...voice }: Evidence): Evidence =>
    factorOf(voice) < 1 ? { ...voice, demotion: factorOf(voice) } : voice;
  return {
    ...memory,
    evidence: memory.evidence.map(marked),
    links: memory.links.map((link) => (link.voice ? { ...link, voice: marked(link.voice) } : link)),
  };
}

/** The factor on the source that a memory first came from. */
export const demotionOf = ({ evidence }: Memory): number => evidence[0]?.demotion ?? 1;
