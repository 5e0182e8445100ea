// A stored answer may repeat a space's words under its reader's key, so it notes which spaces it drew on.
import { sql } from 'kysely';
import type { Outcome } from '@carethread/contracts';
import type { Database } from '../database/database';

export function spacesQuotedIn({ context }: Outcome = {}): string[] | null {
  const names = new Set(context?.items.flatMap(({ space }) => space ?? []));
  return names.size > 0 ? [...names] : null;
}

/** Of one reader, or of all in the tenant. */
export async function wipeQuotations(db: Database, space: string, readerId?: string): Promise<void> {
  const all = db
    .updateTable('inputs')
    .set({ outcome: null, quoted_spaces: null })
    .where(sql<boolean>`quoted_spaces @> array[${space}::text]`);
  await (readerId === undefined ? all : all.where('subject_id', '=', readerId)).execute();
}
