// The rows of an export's long lists, under the new subject's key.
import { sql } from 'kysely';
import type { ExportItems } from '@carethread/contracts';
import { spacesQuotedIn } from '../spaces/quotations';
import { batchesOf } from '../tables/session';
import type { Session } from '../tables/session';

/** `before` is how many came earlier, since memories keep their order. */
export async function addMemories({ db, owner, cipher }: Session, items: ExportItems['memories'][], before: number) {
  const rowOf = ({ revision, recordedAt, ...memory }: ExportItems['memories']['earlierRevisions'][number]) => ({
    ...owner,
    id: memory.id,
    revision,
    valid_from: memory.validFrom,
    valid_to: memory.validTo,
    recorded_at: recordedAt,
    body: cipher.seal(memory),
  });
  const latest = items.map(({ earlierRevisions: _earlier, ...memory }, index) => {
    const seq = before + index + 1;
    return { ...rowOf(memory), layer: memory.layer, position: seq, seq };
  });
  for (const rows of batchesOf(latest)) await db.insertInto('memories').values(rows).execute();
  for (const batch of batchesOf(items.flatMap(({ earlierRevisions }) => earlierRevisions)))
    await db.insertInto('memory_revisions').values(batch.map(rowOf)).execute();
}

export async function addRecalls({ db, owner, cipher }: Session, items: ExportItems['recalls'][]) {
  const all = items.map(({ query, recordedAt, ...audit }) => ({
    ...owner,
    id: audit.id,
    recorded_at: recordedAt,
    body: cipher.seal(audit),
    query: query === undefined ? null : cipher.seal(query),
  }));
  for (const rows of batchesOf(all)) await db.insertInto('recalls').values(rows).execute();
}

export async function addSettledInputs({ db, owner, cipher }: Session, items: ExportItems['inputs'][]) {
  const all = items.map(({ id, kind, receivedAt, outcome }) => ({
    ...owner,
    id,
    kind,
    status: 'settled' as const,
    transient: false,
    received_at: receivedAt,
    outcome: outcome ? cipher.seal(outcome) : null,
    quoted_spaces: spacesQuotedIn(outcome),
  }));
  for (const rows of batchesOf(all)) await db.insertInto('inputs').values(rows).execute();
}

export async function addCallerIds({ db, owner }: Session, items: ExportItems['callerIds'][]) {
  const all = items.map(({ namespace, id, digest, inputId }) => ({
    ...owner,
    namespace,
    id,
    digest,
    input_id: inputId,
  }));
  for (const rows of batchesOf(all)) await db.insertInto('caller_ids').values(rows).execute();
}

/** So that the writes which were not carried can be sent again. */
export async function releaseCallerIds({ db, owner }: Session, inputIds: string[]) {
  await db
    .deleteFrom('caller_ids')
    .where('subject_id', '=', owner.subject_id)
    .where(sql<boolean>`input_id = any (${inputIds}::uuid[])`)
    .execute();
}
