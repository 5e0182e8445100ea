import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { IMPORT_LIMITS } from '@carethread/contracts';
import type { ImportReport } from '@carethread/contracts';
import type { Entry, Source } from '@carethread/formats';
import { redact } from '@carethread/language';
import { Batcher, partsOf } from './batches';
import type { Batch } from './batches';
import { Roll } from './patient';

const REMARK_CHARS = 500;

/** A reader's remark may quote the file, and outlives it. */
export const remark = (text: string): string => redact(text.slice(0, REMARK_CHARS)).text;

export async function* entriesInLines(source: Source): AsyncGenerator<Entry> {
  for await (const line of createInterface({ input: Readable.from(source.bytes(), { objectMode: false }) }))
    yield JSON.parse(line) as Entry;
}

/** One pass over a file: its contents in batches, whom it is about, and what was left out. */
export class Survey {
  readonly roll = new Roll();
  readonly remarks: Pick<ImportReport, 'skipped' | 'skippedRows' | 'warnings'> = {
    skipped: 0,
    skippedRows: [],
    warnings: [],
  };

  constructor(readonly batcher: Batcher) {}

  async *batchesOf(entries: AsyncIterable<Entry>): AsyncGenerator<Batch> {
    for await (const entry of entries) {
      if (entry.type === 'patient') this.roll.name(entry);
      else if (entry.type === 'merge') this.roll.merge(entry);
      else if (entry.type === 'warning') this.warn(entry.text);
      else if (entry.type === 'skipped') this.skip(entry);
      else {
        this.roll.noteEntry();
        for (const part of entry.type === 'note' ? partsOf(entry) : [entry]) {
          const batch = this.batcher.add(part);
          if (batch) yield batch;
        }
      }
    }
    yield* this.batcher.rest();
  }

  private warn(text: string): void {
    const { warnings } = this.remarks;
    if (warnings.length >= IMPORT_LIMITS.warnings) return;
    const warning = remark(text);
    if (!warnings.includes(warning)) warnings.push(warning);
  }

  private skip({ place, reason, count }: ImportReport['skippedRows'][number]): void {
    this.remarks.skipped += count ?? 1;
    if (this.remarks.skippedRows.length < IMPORT_LIMITS.skippedRows)
      this.remarks.skippedRows.push({ place: place.slice(0, REMARK_CHARS), reason: remark(reason), count });
  }
}
