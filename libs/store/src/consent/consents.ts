import { sql } from 'kysely';
import type { Clearance, ConsentSettings, Requester, WorklistQuery } from '@carethread/contracts';
import { clearanceOf } from '@carethread/memory';
import type { Database } from '../database/database';
import { asTenant } from '../database/transactions';
import type { SubjectName, Subjects } from '../tables/subjects';
import { unlearnEverySubject } from '../tasks/unlearn';
import { admit } from './veil';

/** What has to be known of consent across a tenant. */
export class Consents {
  constructor(
    private readonly database: Database,
    private readonly subjects: Subjects,
  ) {}

  settings(tenantId: string): Promise<ConsentSettings> {
    return asTenant(this.database, tenantId, async (db) => {
      const row = await db.selectFrom('consent_settings').select('opt_in').executeTakeFirst();
      return { optIn: row?.opt_in ?? false };
    });
  }

  async configure(tenantId: string, { optIn }: ConsentSettings): Promise<void> {
    await asTenant(this.database, tenantId, async (db) => {
      await unlearnEverySubject(db);
      await db
        .insertInto('consent_settings')
        .values({ tenant_id: tenantId, opt_in: optIn })
        .onConflict((conflict) => conflict.column('tenant_id').doUpdateSet({ opt_in: optIn }))
        .execute();
    });
  }

  /** Decides as a transaction on the subject would, and reads nothing of the record. */
  admit(name: SubjectName, requester: Requester): Promise<Clearance | undefined> {
    return asTenant(this.database, name.tenantId, async (db) =>
      admit(requester, await this.subjects.sessionOf(db, name, 'read')),
    );
  }

  /** The callers' ids of the subjects whose grants to this caregiver are in force. */
  grantors(tenantId: string, caregiver: Requester): Promise<string[]> {
    return asTenant(this.database, tenantId, async (db) => {
      const rows = await db
        .selectFrom('subjects')
        .select('id')
        .where('tenant_id', '=', tenantId)
        .where(sql<boolean>`grantees is not null and ${caregiver.principal} = any (grantees)`)
        .execute();
      const ids: string[] = [];
      for (const { id } of rows) {
        const { subject, terms } = await this.subjects.sessionOf(db, { tenantId, subjectId: id }, 'read');
        if (!clearanceOf(caregiver, terms, new Date().toISOString())?.closed) ids.push(subject.id);
      }
      return ids;
    });
  }

  /** The store's ids of the subjects who have items of that status, and whose terms could hide some. */
  onWorklist(tenantId: string, { status }: WorklistQuery): Promise<string[]> {
    return asTenant(this.database, tenantId, async (db) => {
      const rows = await db
        .selectFrom('worklist')
        .innerJoin('subjects', 'subjects.id', 'worklist.subject_id')
        .select('subject_id')
        .distinct()
        .where('status', status === 'unresolved' ? '<>' : '=', status === 'unresolved' ? 'resolved' : status)
        .where(sql<boolean>`(terms is not null or (select opt_in from consent_settings))`)
        .execute();
      return rows.map(({ subject_id }) => subject_id);
    });
  }
}
