import { readFile } from 'node:fs/promises';
import { z } from 'zod';
import { chainHead } from '@carethread/contracts';
import { StartError } from '@carethread/runtime';
import { withBackend } from './with-backend';

const keptLine = z.object({ tenantId: z.uuid(), head: chainHead.optional() });

/** The file holds what an earlier run printed. Of several heads for a tenant, the last counts. */
async function headsIn(file: string): Promise<Map<string, string>> {
  const text = await readFile(file, 'utf8').catch(() => {
    throw new StartError(`${file} cannot be read`);
  });
  const heads = new Map<string, string>();
  for (const [index, line] of text.split('\n').entries()) {
    if (line.trim() === '') continue;
    try {
      const { tenantId, head } = keptLine.parse(JSON.parse(line));
      if (head) heads.set(tenantId, head);
    } catch {
      throw new StartError(`${file}, line ${index + 1}: is not a line that \`audit verify\` printed`);
    }
  }
  return heads;
}

/** `audit verify [FILE]` prints a JSON line for each tenant's access log, and fails if any is not sound. */
export async function audit(verb?: string, file?: string): Promise<void> {
  if (verb !== 'verify')
    throw new StartError('use: audit verify [FILE], where FILE holds the output of an earlier run');
  const kept = file === undefined ? new Map<string, string>() : await headsIn(file);
  let broken = 0;
  await withBackend(async ({ store }) => {
    const tenants = new Set([...(await store.tenants.list()).map(({ id }) => id), ...kept.keys()]);
    for (const tenantId of tenants) {
      const result = await store.accessLog.verify(tenantId, kept.get(tenantId));
      console.log(JSON.stringify({ tenantId, ...result }));
      if (!result.valid) broken += 1;
    }
  });
  if (broken > 0) throw new StartError(`the access log of ${broken} tenant(s) is not sound`);
}
