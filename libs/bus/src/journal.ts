import { createReadStream } from 'node:fs';
import { appendFile, stat } from 'node:fs/promises';
import { createInterface } from 'node:readline';

/** Lines that are only ever added to, kept outside the database. */
export interface Journal {
  /** Resolves once they are durable. */
  append(lines: string[]): Promise<void>;
  /** The position after the last line. */
  end(): Promise<number>;
  read(from: number, to: number): Promise<string[]>;
  close(): Promise<void>;
}

export class FileJournal implements Journal {
  constructor(private readonly path: string) {}

  /** Each write starts a line, so that one which a crash cut short spoils no other. */
  append(lines: string[]): Promise<void> {
    return appendFile(this.path, `\n${lines.join('\n')}`, { mode: 0o600, flush: true });
  }

  async end(): Promise<number> {
    try {
      return (await stat(this.path)).size;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ENOENT') return 0;
      throw error;
    }
  }

  async read(from: number, to: number): Promise<string[]> {
    const lines: string[] = [];
    for await (const line of createInterface(createReadStream(this.path, { start: from, end: to - 1 })))
      if (line !== '') lines.push(line);
    return lines;
  }

  async close(): Promise<void> {}
}
