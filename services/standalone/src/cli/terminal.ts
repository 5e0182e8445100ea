// Stored text is anyone's, and must not be able to move the cursor, retitle the window or reorder a line.
const UNSAFE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

const escaped = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** In JSON these can only be inside strings, where the escape means the same. */
export const printable = (text: string): string =>
  text.replace(UNSAFE, (character) => ('\n\t'.includes(character) ? character : escaped(character)));

export const oneLine = (text: string): string => printable(text.replace(/[\r\n\t]+/g, ' '));

export const jsonOf = (value: unknown): string => printable(JSON.stringify(value));

/** For what is not the command's result. */
export const notice = (text: string): void => console.error(oneLine(text));
