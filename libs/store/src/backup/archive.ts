// A backup is lines: a header in clear, then parts, each compressed and encrypted under the master key, then an end mark.
import { gunzipSync, gzipSync } from 'node:zlib';
import { z } from 'zod';
import type { Cipher } from '../crypto/cipher';
import { StoreSetupError } from '../errors';

const FORMAT = 'carethread-backup';

const header = z.object({
  format: z.literal(FORMAT),
  version: z.literal(1),
  takenAt: z.string(),
  migration: z.string(),
});

export type Header = z.infer<typeof header>;

/** Rows of one table, as the text of a JSON array, which PostgreSQL alone writes and reads. */
export interface Part {
  table: string;
  rows: string;
}

export class ArchiveWriter {
  private index = 0;

  constructor(
    private readonly master: Cipher,
    private readonly writeLine: (line: string) => Promise<void>,
  ) {}

  start(migration: string): Promise<void> {
    const first: Header = { format: FORMAT, version: 1, takenAt: new Date().toISOString(), migration };
    return this.writeLine(JSON.stringify(first));
  }

  /** Without a part, the end mark. */
  add(part?: Part): Promise<void> {
    const plain = JSON.stringify({ index: this.index++, part });
    return this.writeLine(this.master.encrypt(gzipSync(plain, { level: 1 })).toString('base64'));
  }
}

export async function headerOf(lines: AsyncIterator<string>): Promise<Header> {
  try {
    return header.parse(JSON.parse(String((await lines.next()).value)));
  } catch {
    throw new StoreSetupError('the file is not a backup that this release can read');
  }
}

export async function* partsOf(lines: AsyncIterator<string>, master: Cipher): AsyncGenerator<Part> {
  for (let expected = 0; ; expected++) {
    const line = await lines.next();
    if (line.done) throw new StoreSetupError(`the backup is cut short after line ${expected + 1}`);
    let opened: { index: number; part?: Part };
    try {
      opened = JSON.parse(gunzipSync(master.decrypt(Buffer.from(line.value, 'base64'))).toString()) as typeof opened;
    } catch {
      throw new StoreSetupError(
        expected === 0
          ? 'the backup was taken under another master key: give that one in CARETHREAD_MASTER_KEY'
          : `the backup is damaged or cut short at line ${expected + 2}`,
      );
    }
    if (opened.index !== expected) throw new StoreSetupError(`the backup lacks a part before line ${expected + 2}`);
    if (!opened.part) return;
    yield opened.part;
  }
}
