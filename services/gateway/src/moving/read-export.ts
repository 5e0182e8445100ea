// Reads an export as it streams in, checking each item, and holds only a batch of it at a time.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { BadRequestException, HttpException, PayloadTooLargeException } from '@nestjs/common';
import { JSONParser, TokenType } from '@streamparser/json';
import type { z } from 'zod';
import { EXPORT_ITEMS, EXPORT_VALUES, REQUIRED_PARTS } from '@carethread/contracts';
import type { ExportPart } from '@carethread/contracts';
import { HELD_LISTS } from '@carethread/store';
import { badRequestOf } from '../http/validation';

const MB = 2 ** 20;
/** For one item, and for the lists that are held until the end, together. */
const MOST_HELD_BYTES = 64 * MB;
const BATCH_BYTES = 2 * MB;
const PIECE_BYTES = 2 ** 16;
const MAX_DEPTH = 40;

const LISTS = new Map<string, z.ZodType>(Object.entries(EXPORT_ITEMS));
const VALUES = new Map<string, z.ZodType>(Object.entries(EXPORT_VALUES));
const HELD = new Set<string>(HELD_LISTS);

const NESTING = new Map([
  [TokenType.LEFT_BRACE, 1],
  [TokenType.LEFT_BRACKET, 1],
  [TokenType.RIGHT_BRACE, -1],
  [TokenType.RIGHT_BRACKET, -1],
]);

const fault = (place: string, message: string) => badRequestOf([{ path: [place], message }]);

class ExportReader {
  private readonly parser = new JSONParser({
    paths: [...[...LISTS.keys()].map((list) => `$.${list}.*`), ...[...VALUES.keys()].map((name) => `$.${name}`)],
    keepStack: false,
    stringBufferSize: PIECE_BYTES,
  });
  private readonly seen = new Set<string>();
  private ready: ExportPart[] = [];
  private batch: unknown[] = [];
  private field = 'document';
  private index = 0;
  private depth = 0;
  private afterColon = false;
  private readonly bytes = { all: 0, item: 0, batch: 0, held: 0 };

  constructor() {
    this.parser.onToken = ({ token, value }) => this.follow(token, value);
    this.parser.onValue = ({ value }) => this.take(value);
  }

  write(piece: Uint8Array): ExportPart[] {
    const { bytes } = this;
    for (const kind of ['all', 'item', 'batch'] as const) bytes[kind] += piece.length;
    if (HELD.has(this.field)) bytes.held += piece.length;
    if (Math.max(bytes.item, bytes.held) > MOST_HELD_BYTES)
      throw new PayloadTooLargeException(`${this.field}: is over the limit of ${MOST_HELD_BYTES / MB} MB`);
    try {
      this.parser.write(piece);
    } catch (error) {
      if (error instanceof HttpException) throw error;
      // The parser's own message quotes the document.
      throw fault(this.field, `is not valid JSON, within the first ${bytes.all} bytes`);
    }
    if (bytes.batch >= BATCH_BYTES) this.flush();
    return this.ready.splice(0);
  }

  end(): ExportPart[] {
    if (this.bytes.all === 0) throw new BadRequestException('the body is empty: send what GET …/export answered');
    if (this.depth > 0) throw fault(this.field, 'the document is cut short here');
    const missing = REQUIRED_PARTS.filter((part) => !this.seen.has(part));
    if (missing.length > 0) throw fault(missing.join(', '), "missing, so this is not a subject's whole export");
    this.flush();
    return this.ready;
  }

  /** The parser skips whatever it was not asked for, which here would be a silent loss. */
  private follow(token: TokenType, value: unknown): void {
    if (this.depth === 0 && token !== TokenType.LEFT_BRACE) throw fault('document', 'must be one JSON object');
    if (this.depth === 1) {
      if (this.afterColon && LISTS.has(this.field) && token !== TokenType.LEFT_BRACKET)
        throw fault(this.field, 'must be a list');
      if (!this.afterColon && token === TokenType.STRING) this.enter(value as string);
      this.afterColon = token === TokenType.COLON;
    }
    this.depth += NESTING.get(token) ?? 0;
    if (this.depth > MAX_DEPTH) throw fault(this.field, `is nested over the limit of ${MAX_DEPTH} deep`);
  }

  private enter(field: string): void {
    if (!LISTS.has(field) && !VALUES.has(field))
      throw fault(field.slice(0, 60), "is no part of a subject's export that this release knows");
    if (this.seen.has(field)) throw fault(field, 'is given twice');
    this.flush();
    this.seen.add(field);
    [this.field, this.index] = [field, 0];
  }

  private take(value: unknown): void {
    const { field } = this;
    const place = LISTS.has(field) ? [field, this.index++] : [field];
    const issues = (LISTS.get(field) ?? VALUES.get(field))?.safeParse(value).error?.issues;
    if (issues) throw badRequestOf(issues.map(({ path, message }) => ({ path: [...place, ...path], message })));
    this.bytes.item = 0;
    if (LISTS.has(field)) this.batch.push(value);
    else this.ready.push({ values: { [field]: value } });
  }

  private flush(): void {
    if (this.batch.length > 0) this.ready.push({ list: this.field, items: this.batch } as ExportPart);
    this.batch = [];
    this.bytes.batch = 0;
  }
}

/** Throws a 4xx that names the place, at any point up to its end. */
export async function* partsOfExport(body: AsyncIterable<Uint8Array>): AsyncGenerator<ExportPart> {
  const reader = new ExportReader();
  for await (const chunk of body) {
    for (let start = 0; start < chunk.length; start += PIECE_BYTES) {
      yield* reader.write(chunk.subarray(start, start + PIECE_BYTES));
      await nextTurn();
    }
  }
  yield* reader.end();
}
