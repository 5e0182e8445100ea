import { sql } from 'kysely';
import type { RetentionPeriods } from '@carethread/contracts';
import type { Database } from '../database/database';
import { asSystem, asTenant } from '../database/transactions';

/** How long each tenant keeps each layer, and when it is next swept. */
export class Retention {
  constructor(private readonly database: Database) {}

  async periodsOf(tenantId: string): Promise<RetentionPeriods> {
    const row = await asTenant(this.database, tenantId, (db) =>
      db.selectFrom('retention').select('periods').executeTakeFirst(),
    );
    return (row?.periods ?? {}) as RetentionPeriods;
  }

  /** A sweep is due at once. */
  async set(tenantId: string, periods: RetentionPeriods): Promise<void> {
    await asTenant(this.database, tenantId, async (db) => {
      await db.deleteFrom('retention').where('tenant_id', '=', tenantId).execute();
      if (Object.keys(periods).length > 0)
        await db
          .insertInto('retention')
          .values({ tenant_id: tenantId, periods: JSON.stringify(periods) })
          .execute();
    });
  }

  /** Takes the tenants whose daily sweep is due, so that no other replica does. One that is cut short is made up the next day. */
  async claimDue(): Promise<string[]> {
    const rows = await asSystem(this.database, (db) =>
      db
        .updateTable('retention')
        .set({ next_at: sql`now() + interval '1 day'` })
        .where('next_at', '<=', sql<Date>`now()`)
        .returning('tenant_id')
        .execute(),
    );
    return rows.map(({ tenant_id }) => tenant_id);
  }
}
