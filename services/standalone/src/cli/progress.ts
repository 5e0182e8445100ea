import { Presets, SingleBar } from 'cli-progress';
import { oneLine } from './terminal';

export type Progress = (label: string, done: number, total: number) => void;

/** Draws a bar on standard error while `work` runs, if that is a terminal. */
export async function withProgress<T>(work: (progress: Progress) => Promise<T>): Promise<T> {
  if (!process.stderr.isTTY) return work(() => undefined);
  const format = '{bar} {percentage}%  {label}';
  const bar = new SingleBar({ format, barsize: 30, clearOnComplete: true, linewrap: true }, Presets.shades_classic);
  let started = false;
  try {
    return await work((label, done, total) => {
      const [share, payload] = [total > 0 ? Math.min(done / total, 1) : 0, { label: oneLine(label) }];
      if (started) bar.update(share, payload);
      else bar.start(1, share, payload);
      started = true;
    });
  } finally {
    bar.stop();
  }
}
