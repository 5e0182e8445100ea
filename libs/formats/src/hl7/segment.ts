// The syntax of HL7 v2, which is the same from 2.1 to 2.8.

export interface Delimiters {
  field: string;
  component: string;
  repetition: string;
  escape: string;
  subcomponent: string;
}

/** What the escape sequences of one message mean. */
export interface Syntax extends Delimiters {
  /** For `\Xhh\`. */
  decode(bytes: Buffer): string;
}

/** A header such as `MSH|^~\&|`. Old senders leave out the last of the encoding characters, and 2.7 adds a fifth. */
const HEADER = /^(?:MSH|FHS|BHS)([^\p{L}\p{N}\s])((?:(?!\1)[^\p{L}\p{N}\s]){2,6})(?:\1|\s*$)/u;
const LINE_BREAK = /^\.(?:br|sp|ce)/;
const FORMATTING = /^(?:[HN]|\.(?:fi|nf|in|ti|sk)[\s\d+-]*|[CMZ][\dA-Fa-f]+)$/;
const HEXADECIMAL = /^X((?:[\dA-Fa-f]{2})+)$/;
/** Says "delete what you hold here", which for a reader is nothing. */
const NULL = '""';

export function delimitersOf(line: string): Delimiters | undefined {
  const [, field, encoding] = HEADER.exec(line) ?? [];
  if (!field || !encoding) return undefined;
  // A sender that copied the header from a string literal doubles the backslash, or loses it.
  const [component = '^', repetition = '~', escape = '\\', subcomponent = '&'] =
    encoding === '^~&' ? [] : new Set(encoding);
  return { field, component, repetition, escape, subcomponent };
}

function meaningOf(sequence: string, syntax: Syntax): string | undefined {
  const delimiter = new Map([
    ['F', syntax.field],
    ['S', syntax.component],
    ['R', syntax.repetition],
    ['E', syntax.escape],
    ['T', syntax.subcomponent],
    ['P', '#'],
  ]).get(sequence);
  if (delimiter) return delimiter;
  if (LINE_BREAK.test(sequence)) return '\n';
  if (FORMATTING.test(sequence)) return '';
  const hex = HEXADECIMAL.exec(sequence)?.[1];
  return hex && syntax.decode(Buffer.from(hex, 'hex'));
}

/** An escape character that opens no known sequence stands for itself, as in a file's path. */
function unescaped(raw: string, syntax: Syntax): string {
  if (!raw.includes(syntax.escape)) return raw === NULL ? '' : raw;
  const parts = raw.split(syntax.escape);
  let text = parts[0] ?? '';
  for (let at = 1; at < parts.length; at++) {
    const sequence = parts[at] ?? '';
    const meaning = at + 1 < parts.length ? meaningOf(sequence, syntax) : undefined;
    text += meaning === undefined ? syntax.escape + sequence : meaning + parts[++at];
  }
  return text;
}

/** One repetition of a field. Positions count from 1, as in the standard, and whatever is absent is empty. */
export class Value {
  constructor(
    readonly raw: string,
    private readonly syntax: Syntax,
  ) {}

  /** All of it, for a field of text, in which senders rarely escape a delimiter. */
  get text(): string {
    return unescaped(this.raw.trim(), this.syntax);
  }

  get components(): string[] {
    return this.raw.split(this.syntax.component).map((part) => unescaped(part.trim(), this.syntax));
  }

  component(position: number): string {
    return unescaped(this.raw.split(this.syntax.component, position)[position - 1]?.trim() ?? '', this.syntax);
  }

  /** A component that has components of its own. */
  within(position: number): Value {
    const { component, subcomponent } = this.syntax;
    return new Value(this.raw.split(component, position)[position - 1] ?? '', {
      ...this.syntax,
      component: subcomponent,
    });
  }
}

export class Segment {
  readonly name: string;
  private readonly fields: string[];

  constructor(
    text: string,
    /** Its line in the file. */
    readonly line: number,
    private readonly syntax: Syntax,
  ) {
    this.fields = text.split(syntax.field);
    this.name = this.fields[0] ?? '';
    // A header counts the field separator itself as its first field.
    if (this.name === 'MSH') this.fields.splice(1, 0, syntax.field);
  }

  get place(): string {
    return `line ${this.line} (${this.name})`;
  }

  /** The position of the last field that was sent. */
  get length(): number {
    return this.fields.length - 1;
  }

  all(position: number): Value[] {
    return (this.fields[position] ?? '').split(this.syntax.repetition).map((raw) => new Value(raw, this.syntax));
  }

  /** The first repetition. */
  field(position: number): Value {
    return new Value(this.fields[position]?.split(this.syntax.repetition, 1)[0] ?? '', this.syntax);
  }

  get(position: number, component = 1): string {
    return this.field(position).component(component);
  }

  /** A value from one of HL7's tables. */
  code(position: number, component = 1): string {
    return this.get(position, component).toUpperCase();
  }
}
