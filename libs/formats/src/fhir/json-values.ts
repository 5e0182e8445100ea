// Cuts a stream of JSON into values that are small enough to parse, whatever its layout.
import { type Source, UnreadableFileError } from '../reader';
import { decoded } from '../text';

export interface JsonText {
  text: string;
  line: number;
  /** Its position in a bundle's `entry`, or in a list that is the whole file. */
  index?: number;
}

const MAX_DEPTH = 100;
const MAX_VALUE_CHARS = 32 * 2 ** 20;
const ENTRY_KEY = /"entry"\s{0,200}:\s{0,200}$/;
const KEY_REACH = 420;

/**
 * The file's top-level values, each after the objects that were cut out of its `entry`. A 0 stands in for each of
 * those, so that parsing what is left checks the punctuation between them.
 */
export async function* jsonValues(source: Source): AsyncIterable<JsonText[]> {
  const cutter = new Cutter();
  for await (const piece of decoded(source)) yield cutter.write(piece);
  cutter.end();
}

export function parsed({ text, line }: JsonText): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const cause = error instanceof Error ? error.message.slice(0, 120) : '';
    throw new UnreadableFileError(`The JSON that starts on line ${line} is malformed: ${cause}`);
  }
}

class Cutter {
  private depth = 0;
  private line = 1;
  private inString = false;
  private escaped = false;
  private before = '';
  private outer: JsonText | undefined;
  private inner: JsonText | undefined;
  /** The depth of the list that is being cut up. */
  private list: number | undefined;
  private count = 0;

  write(piece: string): JsonText[] {
    const done: JsonText[] = [];
    let from = 0;
    const keep = (to: number) => {
      const value = this.inner ?? this.outer;
      if (value) value.text += piece.slice(from, to);
      if (value && value.text.length > MAX_VALUE_CHARS) this.refuse('holds a single resource of more than 32 MB');
      from = to;
    };
    for (let at = 0; at < piece.length; at++) {
      const char = piece.charAt(at);
      if (this.inString) this.readString(char);
      else if (char === '\n') this.line++;
      else if (char === '{' || char === '[') {
        if (this.depth === 0 || this.depth === this.list) keep(at);
        this.open(char, () => (this.before + piece.slice(Math.max(0, at - KEY_REACH), at)).slice(-KEY_REACH));
      } else if (this.depth === 0) {
        if (char.trim() !== '') this.refuse(`is malformed: "${char}" stands outside any resource`);
      } else if (char === '"') this.inString = true;
      else if (char === '}' || char === ']') {
        this.depth--;
        if (this.depth === 0 || this.depth === this.list) keep(at + 1);
        const value = this.close();
        if (value) done.push(value);
      }
    }
    keep(piece.length);
    this.before = piece.slice(-KEY_REACH);
    return done;
  }

  end(): void {
    if (this.depth > 0) this.refuse('is truncated: it ends in the middle of a resource');
  }

  private readString(char: string): void {
    if (char === '\n') this.refuse('is truncated or malformed: a line ends in the middle of a text');
    if (this.escaped) this.escaped = false;
    else if (char === '\\') this.escaped = true;
    else if (char === '"') this.inString = false;
  }

  private open(char: string, preceding: () => string): void {
    if (!this.outer) this.outer = { text: '', line: this.line };
    else if (this.depth === this.list) {
      this.outer.text += '0';
      this.inner = { text: '', line: this.line, index: this.count++ };
    }
    if (++this.depth > MAX_DEPTH) this.refuse(`is nested more than ${MAX_DEPTH} deep`);
    if (char !== '[' || this.list !== undefined) return;
    if (this.depth === 1 || (this.depth === 2 && ENTRY_KEY.test(preceding())))
      [this.list, this.count] = [this.depth, 0];
  }

  private close(): JsonText | undefined {
    const { inner, outer } = this;
    if (this.depth === this.list) {
      this.inner = undefined;
      return inner;
    }
    if (this.depth < (this.list ?? 0)) this.list = undefined;
    if (this.depth > 0) return undefined;
    this.outer = undefined;
    return outer;
  }

  private refuse(cause: string): never {
    throw new UnreadableFileError(`The JSON ${cause} (line ${this.line}).`);
  }
}
