/** Puts values in a phrase's `{places}`. A value is never read as a phrase itself. */
export const fill = (phrase: string, values: Record<string, string | number>): string =>
  phrase.replace(/\{(\w+)\}/g, (place, name: string) => String(values[name] ?? place));

/** The word for a code from an open list, or else the code. */
export const named = (words: Record<string, string>, code: string): string =>
  (Object.hasOwn(words, code) ? words[code] : undefined) ?? code;
