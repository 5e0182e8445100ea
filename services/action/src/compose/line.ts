import type { Citation, Language, Memory, Observation } from '@carethread/contracts';

/** One or more whole sentences, with what they rest on. */
export interface Line {
  text: string;
  citations: Citation[];
  /** The id of the episode that it quotes, so that none is quoted twice. */
  quotes?: string;
  /** What it quotes has since been corrected or replaced, so it is no support for another answer. */
  outdated?: boolean;
}

/** Chinese puts no space between sentences. */
export const paragraph = (sentences: string[], language: Language): string =>
  sentences.join(language === 'zh' ? '' : ' ');

export const citationOf = (source: Memory | Observation): Citation => ({
  id: source.id,
  sourceIds: 'sourceIds' in source ? source.sourceIds : source.sourceId ? [source.sourceId] : [],
});

export const line = (text: string, ...sources: (Memory | Observation)[]): Line => ({
  text,
  citations: sources.map(citationOf),
});
