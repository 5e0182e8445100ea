import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';
import { Semaphore } from 'async-mutex';
import { UnreadableFileError } from '../reader';
import { pageText, type Piece } from './pdf-layout';
import script from './pdf-worker.txt?raw';

const MOST_PAGES = 200;
const MOST_SECONDS = 30;
/** Inflated streams lie outside the heap that a thread's limit covers, so the process's growth is watched. */
const MOST_GROWTH = 2 ** 30;
const THREADS = new Semaphore(2);

type Answer = { pages: Piece[][]; count: number } | { fault: string };

export const isPdf = (bytes: Uint8Array): boolean =>
  /^\s*(?:\xef\xbb\xbf)?%PDF-/.test(Buffer.from(bytes.subarray(0, 1024)).toString('latin1'));

async function extract(data: Uint8Array): Promise<Answer> {
  const folder = dirname(createRequire(import.meta.url).resolve('pdfjs-dist/package.json'));
  const library = pathToFileURL(join(folder, 'legacy/build/pdf.mjs')).href;
  const worker = new Worker(new URL(`data:text/javascript,${encodeURIComponent(script)}`), {
    // Chinese reports often name a standard font without embedding it, and then need the character maps.
    workerData: { data: new Uint8Array(data), library, cMapUrl: `${join(folder, 'cmaps')}/`, mostPages: MOST_PAGES },
    resourceLimits: { maxOldGenerationSizeMb: 512 },
    execArgv: [],
  });
  const [deadline, ceiling] = [Date.now() + MOST_SECONDS * 1000, process.memoryUsage.rss() + MOST_GROWTH];
  let watch: NodeJS.Timeout | undefined;
  try {
    return await new Promise<Answer>((resolve, reject) => {
      const overLimit = () => resolve({ fault: 'limit' });
      watch = setInterval(() => (Date.now() > deadline || process.memoryUsage.rss() > ceiling) && overLimit(), 100);
      worker.once('message', resolve);
      worker.on('error', (error: NodeJS.ErrnoException) => {
        if (error.code === 'ERR_WORKER_OUT_OF_MEMORY') overLimit();
        else if (error.code === 'ERR_MODULE_NOT_FOUND') reject(error);
        else resolve({ fault: error.name });
      });
    });
  } finally {
    clearInterval(watch);
    await worker.terminate();
  }
}

const FAULTS: Record<string, string> = {
  PasswordException: 'The PDF is encrypted. Save a copy without its password.',
  limit: `The PDF takes more than ${MOST_SECONDS} s or 1 GB to read. Split it.`,
};

/** The text layer. No script in the file is run, and nothing is fetched. */
export async function pdfText(bytes: Buffer): Promise<string> {
  if (!bytes.subarray(-2048).includes('%%EOF'))
    throw new UnreadableFileError('The PDF is cut short: it has no end mark.');
  const answer = await THREADS.runExclusive(() => extract(bytes));
  if ('fault' in answer)
    throw new UnreadableFileError(FAULTS[answer.fault] ?? 'The PDF is damaged, and cannot be opened.');
  if (answer.count > MOST_PAGES)
    throw new UnreadableFileError(`The PDF has ${answer.count} pages, and the limit is ${MOST_PAGES}. Split it.`);
  const text = answer.pages.map(pageText).join('\f');
  if (!/\p{L}/u.test(text))
    throw new UnreadableFileError(
      'The PDF has no text layer, so it is probably a scan. Run it through text recognition (OCR) first.',
    );
  return text;
}
