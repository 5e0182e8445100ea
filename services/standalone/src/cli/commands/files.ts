import { createWriteStream } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import { basename } from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { Command } from 'commander';
import { CarethreadError } from '@carethread/client';
import type { ImportOptions, ImportReport } from '@carethread/client';
import { badUsage, reportFailure } from '../failure';
import { json } from '../input';
import { withProgress } from '../progress';
import type { Progress } from '../progress';
import { action, failedWith } from '../session';
import type { Session } from '../session';
import { oneLine, printable } from '../terminal';

const SHOWN_SKIPS = 10;

type ImportFlags = Pick<ImportOptions, 'timeZone' | 'dateOrder' | 'mapping' | 'backfill'> & { restore?: boolean };

interface Upload {
  bytes: Readable;
  /** Unknown for a pipe. */
  size: number;
}

async function opened(path: string): Promise<Upload> {
  if (path === '-') return { bytes: process.stdin, size: 0 };
  const file = await open(path).catch(({ code }: NodeJS.ErrnoException) => {
    throw badUsage(`cannot be read (${code})`);
  });
  const stats = await file.stat();
  if (!stats.isDirectory()) return { bytes: file.createReadStream(), size: stats.size };
  await file.close();
  throw badUsage('is a folder: name the files in it');
}

function counted({ bytes, size }: Upload, progress: Progress): ReadableStream<Uint8Array> {
  const parts: AsyncIterator<Buffer> = bytes[Symbol.asyncIterator]();
  let sent = 0;
  return new ReadableStream({
    async pull(controller) {
      const { done, value } = await parts.next();
      if (done) return controller.close();
      progress('sending', (sent += value.length), size);
      controller.enqueue(value);
    },
  });
}

function reportLines(name: string, report: ImportReport): string[] {
  const { format, accepted, duplicates, skipped, skippedRows, warnings } = report;
  return [
    `${name} (${format}): ${accepted} accepted, ${duplicates} already known, ${skipped} skipped`,
    ...skippedRows.slice(0, SHOWN_SKIPS).map(({ place, reason }) => `  skipped ${place}: ${reason}`),
    ...warnings.map((warning) => `  warning: ${warning}`),
  ].map(oneLine);
}

async function importOne(session: Session, options: ImportFlags, path: string, upload: Upload): Promise<void> {
  const subject = await session.enrolled();
  const filename = path === '-' ? undefined : basename(path);
  const report = await withProgress((show) =>
    subject.import(counted(upload, show), {
      ...options,
      filename,
      onProgress: ({ status, progress }) =>
        status === 'reading'
          ? show('reading', progress.bytesRead, progress.bytes)
          : show('storing', progress.entriesApplied, progress.entries),
    }),
  );
  session.print(report, reportLines(filename ?? 'standard input', report));
}

async function restoreOne(session: Session, upload: Upload): Promise<void> {
  const subject = await session.subject();
  const restored = await withProgress((show) => subject.restore(counted(upload, show)));
  session.print(restored, [
    `Restored "${subject.id}".`,
    ...(restored.warnings ?? []).map((text) => `  warning: ${text}`),
  ]);
}

/** A bad file does not hold up the rest. */
async function importFiles(session: Session, { restore, ...options }: ImportFlags, paths: string[]): Promise<void> {
  if (paths.length === 0 && process.stdin.isTTY) throw badUsage('give a file, as an argument or on standard input');
  if (restore && paths.length > 1) throw badUsage('--restore takes one file');
  for (const path of paths.length > 0 ? paths : ['-']) {
    let upload: Upload | undefined;
    try {
      upload = await opened(path);
      await (restore ? restoreOne(session, upload) : importOne(session, options, path, upload));
    } catch (error) {
      if (!(['invalid', 'unprocessable', 'too-large'] as const).some((code) => failedWith(error, code))) throw error;
      const { code, status, message } = error as CarethreadError;
      reportFailure(new CarethreadError(code, `${path}: ${message}`, { status }), session.options);
    } finally {
      upload?.bytes.destroy();
    }
  }
}

async function* forTerminal(document: Readable): AsyncGenerator<string> {
  for await (const part of document.setEncoding('utf8')) yield printable(part as string);
  yield '\n';
}

/** A file is private, and takes its name only once it is whole. */
async function save(document: Readable, path: string): Promise<void> {
  const draft = `${path}.${process.pid}.partial`;
  try {
    await pipeline(document, createWriteStream(draft, { mode: 0o600, flags: 'wx' }));
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true }).catch(() => undefined);
  }
}

async function exportSubject(session: Session, { output }: { output?: string }): Promise<void> {
  const document = Readable.fromWeb(await (await session.subject()).export());
  const toFile = output !== undefined && output !== '-';
  await (toFile ? save(document, output) : pipeline(forTerminal(document), process.stdout, { end: false })).catch(
    (error: NodeJS.ErrnoException) => {
      throw error.syscall
        ? badUsage(`${output ?? 'standard output'} cannot be written (${error.code})`)
        : new CarethreadError('unreachable', 'the export broke off, and is not whole');
    },
  );
  if (toFile) session.print({ file: output }, [`Wrote ${output}. It is not encrypted.`]);
}

export function addFiles(program: Command): void {
  program
    .command('import')
    .description("import health records, devices' exports or Mem0 memories")
    .argument('[files...]', 'by default, standard input')
    .option('--time-zone <zone>', "for times with no offset; by default the subject's")
    .option('--date-order <order>', 'dmy, mdy or ymd, for ambiguous dates')
    .option('--mapping <json>', 'for an unknown table: {"time", "columns": [{"column", "metric", "unit"}]}', json)
    .option('--backfill', 'notify nobody, even of the last day')
    .option('--restore', 'create the subject from a file that `export` wrote')
    .action(action(importFiles));
  program
    .command('export')
    .description('write all that is stored about the subject, as JSON')
    .option('-o, --output <file>', 'by default, standard output')
    .action(action(exportSubject));
}
