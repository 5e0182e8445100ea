// The short lists of an export. Timers and staff see these across subjects, so they are written last, in one transaction.
import { randomUUID } from 'node:crypto';
import type { ExportItems } from '@carethread/contracts';
import type { SubjectScope } from '../subject-scope';
import { batchesOf } from '../tables/session';
import type { Session } from '../tables/session';
import { InvalidExportError } from './errors';

export const HELD_LISTS = [
  'triggers',
  'notifications',
  'worklist',
  'consolidations',
  'windows',
  'imports',
  'permits',
] as const;

export type Held = { [List in (typeof HELD_LISTS)[number]]: ExportItems[List][] };

export const isUnderWay = ({ status }: ExportItems['imports']): boolean =>
  ['reading', 'applying', 'undoing'].includes(status);

const repeated = (list: string) => new InvalidExportError(`${list}: two items have the same id or occurrence`);

async function addImport(
  { db, owner, cipher }: Session,
  scope: SubjectScope,
  id: string,
  item: ExportItems['imports'],
) {
  const { id: name, status, ledger, ...report } = item;
  const { identities = [], claims = [], digest = '', options = {}, addedIdentifiers } = ledger ?? {};
  if (isUnderWay(item))
    report.cause = 'It was under way when the subject was exported. Undo it, or send the file again.';
  const body = cipher.seal({ uploadId: randomUUID(), attempts: 0, digest, options, addedIdentifiers, report });
  await db
    .insertInto('imports')
    .values({ ...owner, id, name, status: isUnderWay(item) ? 'failed' : status, body })
    .execute();
  for (const byClinic of [true, false])
    await scope.identities.add(
      id,
      identities.filter((one) => one.byClinic === byClinic),
      byClinic,
    );
  await scope.claims.add(
    claims.map(({ ordinal, ref, file, version, at }) => ({ importId: id, ordinal, ref, file, version, at })),
  );
}

async function addPermits({ db, owner, cipher }: Session, scope: SubjectScope, permits: Held['permits']) {
  const all = permits.map((permit) => ({ ...owner, id: permit.id, body: cipher.seal(permit) }));
  for (const rows of batchesOf(all)) await db.insertInto('permits').values(rows).execute();
  // Adding one again works out which of them all still stand.
  for (const last of permits.slice(-1)) await scope.permits.add(last);
}

/** Lists that are exported with the newest first are written from their end. */
export async function addState(
  session: Session,
  scope: SubjectScope,
  held: Held,
  importIdOf: (name: string) => string,
) {
  const { triggers, worklist, windows } = scope;
  if (new Set(held.triggers.map(({ id }) => id)).size < held.triggers.length) throw repeated('triggers');
  for (const trigger of held.triggers) await triggers.save(trigger);
  for (const { occurrence, ...notification } of held.notifications.toReversed())
    if (!(await triggers.notify(occurrence ?? notification.id, notification))) throw repeated('notifications');
  for (const { occurrence, ...item } of held.worklist.toReversed())
    if (!(await worklist.add(occurrence ?? item.id, item))) throw repeated('worklist');
  for (const log of held.consolidations.toReversed()) await windows.record(log);
  for (const window of held.windows) await windows.save(window);
  await addPermits(session, scope, held.permits);
  for (const item of held.imports) await addImport(session, scope, importIdOf(item.id), item);
}
