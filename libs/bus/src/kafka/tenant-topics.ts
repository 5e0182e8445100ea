import type { Kafka } from 'kafkajs';
import type { Store } from '@carethread/store';
import { log } from '@carethread/telemetry';
import { createTenantTopics, deleteTenantTopics, tenantsWithTopicsAmong } from './topics';
import type { TopicLayout } from './topics';

/** Keeps the broker's topics in step with the tenants. */
export class TenantTopics {
  private readonly provided = new Set<string>();

  constructor(
    private readonly kafka: Kafka,
    private readonly store: Store,
    private readonly layout: TopicLayout,
  ) {}

  async provide(tenantIds: string[]): Promise<void> {
    const lacking = tenantIds.filter((id) => !this.provided.has(id));
    if (lacking.length > 0) await createTenantTopics(this.kafka, lacking, this.layout);
    for (const id of lacking) this.provided.add(id);
  }

  /** After a failure that a deleted topic would explain: for one tenant, or for all. */
  doubt(tenantId?: string): void {
    if (tenantId === undefined) this.provided.clear();
    else this.provided.delete(tenantId);
  }

  /** The tenants that can be served. One whose topics the broker refuses to make keeps no other waiting. */
  async tenantIds(): Promise<string[]> {
    const ids = await this.store.topics.tenantIds();
    try {
      await this.provide(ids);
    } catch (error) {
      log.warn({ error }, "a tenant's topics were not created, and will be tried again");
      for (const id of await tenantsWithTopicsAmong(this.kafka, ids)) this.provided.add(id);
    }
    return ids.filter((id) => this.provided.has(id));
  }

  /** Goes by the receipts of erasure: a topic of an unknown tenant may be another installation's. */
  async dropErased(): Promise<void> {
    try {
      await deleteTenantTopics(this.kafka, await this.store.topics.erasedTenantIds());
    } catch (error) {
      log.warn({ error }, "an erased tenant's topics were left to their retention");
    }
  }
}
