import { errorOf } from './errors';
import { newId, pause, segment } from './transport';
import type { Transport } from './transport';
import type { FileContent, ImportOptions, ImportReport } from './types';

const FIRST_POLL_MS = 50;
const LONGEST_POLL_MS = 1000;

/** Uploads a file and follows its import to the end, so that no one request has to last as long. */
export async function importFile(
  transport: Transport,
  path: string,
  file: FileContent,
  { onProgress, signal, mapping, id = newId(), ...options }: ImportOptions,
): Promise<ImportReport> {
  const progressPath = `${path}/${segment(id)}`;
  const query = { ...options, id, mapping: mapping && JSON.stringify(mapping) };
  const headers = { prefer: 'respond-async' };
  let report = await transport.json<ImportReport>({
    method: 'POST',
    path,
    query,
    file,
    headers,
    signal,
    repeatable: true,
  });
  for (let wait = FIRST_POLL_MS; ; wait = Math.min(wait * 1.5, LONGEST_POLL_MS)) {
    onProgress?.(report);
    const { status, cause = `the import is ${status}` } = report;
    if (status === 'done') return report;
    // The statuses that the route gives when it waits.
    if (status !== 'reading' && status !== 'applying')
      throw errorOf(status === 'refused' ? 422 : status === 'failed' ? 500 : 409, cause);
    await pause(wait, signal);
    report = await transport.json<ImportReport>({ method: 'GET', path: progressPath, signal });
  }
}
