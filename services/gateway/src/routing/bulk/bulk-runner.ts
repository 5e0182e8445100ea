import { Inject, Injectable } from '@nestjs/common';
import type { OnApplicationBootstrap, OnModuleDestroy } from '@nestjs/common';
import { Pump } from '@carethread/bus';
import { UnreadableFileError } from '@carethread/formats';
import { Store } from '@carethread/store';
import type { BulkJob } from '@carethread/store';
import { log } from '@carethread/telemetry';
import { tallyOf } from '../parcel';
import { RecordRouter } from '../record-router';

const LEASE_SECONDS = 10;
const EVERY_MS = 2000;
const TENANTS_AT_ONCE = 2;
/** How long the file of an import that keeps failing is kept. */
export const UPLOAD_MS = 7 * 86_400_000;

/** Runs bulk imports, and takes up those whose runner died from the last step that it saved. */
@Injectable()
export class BulkRunner implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly running = new Map<string, Promise<void>>();
  private readonly stopping = new AbortController();
  private readonly pump = new Pump('looking for bulk imports', EVERY_MS, () => this.takeNext());
  readonly wake = this.pump.wake;

  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(RecordRouter) private readonly router: RecordRouter,
  ) {}

  onApplicationBootstrap(): void {
    this.pump.start();
  }

  async onModuleDestroy(): Promise<void> {
    this.stopping.abort();
    await this.pump.stop();
    await Promise.all(this.running.values());
  }

  /** Ends a running job, and deletes its file. What it has filed stays. */
  async end(tenantId: string, id: string, end: Pick<BulkJob, 'status' | 'detail'>): Promise<void> {
    const job = await this.store.routing.of(tenantId, ({ bulkImports }) => bulkImports.advance(id, end));
    if (job) await this.store.uploads.destroy(tenantId, job.uploadId);
  }

  private async takeNext(): Promise<boolean> {
    const { routing } = this.store;
    for (const id of this.running.keys()) await routing.renewLease(id, LEASE_SECONDS);
    const next = this.running.size < TENANTS_AT_ONCE ? await routing.leaseJob(LEASE_SECONDS) : undefined;
    if (!next || this.running.has(next.id)) return false;
    const { id, tenantId } = next;
    const run = this.run(tenantId, id)
      .catch((error: unknown) => {
        if (!this.stopping.signal.aborted)
          log.warn({ bulkImportId: id, error }, 'a bulk import stopped, and resumes unless it was cancelled');
      })
      .finally(() => {
        this.running.delete(id);
        this.wake();
      });
    this.running.set(id, run);
    return true;
  }

  private async run(tenantId: string, id: string): Promise<void> {
    const { routing, uploads } = this.store;
    const job = await routing.of(tenantId, ({ bulkImports }) => bulkImports.get(id));
    if (job?.status !== 'running') return;
    if (Date.now() - Date.parse(job.createdAt) > UPLOAD_MS)
      return this.end(tenantId, id, {
        status: 'cancelled',
        detail: 'It did not finish within seven days. Send the file again.',
      });
    const source = await uploads.source(tenantId, job.uploadId, job.options.filename);
    const run = { id, readAt: job.createdAt, done: job.done, signal: this.stopping.signal };
    let { done, tally } = job;
    try {
      for await (const step of this.router.steps(
        tenantId,
        source,
        { ...job.options, sender: { channel: 'http', principal: job.principal } },
        run,
      )) {
        tally = tallyOf(tally, step.tally);
        const saved = await routing.of(tenantId, ({ bulkImports }) =>
          bulkImports.advance(id, { ...step, tally }, done),
        );
        if (!saved) return;
        done = step.done;
      }
      await this.end(tenantId, id, { status: 'done' });
    } catch (error) {
      if (!(error instanceof UnreadableFileError)) throw error;
      await this.end(tenantId, id, { status: 'refused', detail: error.message });
    }
  }
}
