import { Inject, Injectable, NotFoundException, UnprocessableEntityException } from '@nestjs/common';
import type { OnApplicationBootstrap, OnModuleDestroy } from '@nestjs/common';
import { Pump } from '@carethread/bus';
import type { RoutingTally } from '@carethread/contracts';
import type { Identifier } from '@carethread/formats';
import { Store } from '@carethread/store';
import type { Match, SubjectName } from '@carethread/store';
import { destinationOf, type Doubt } from '../destination';
import { Filing } from '../filing';
import { Merger } from '../merges/merger';
import { type Parcel, type Sender, tallyOf } from '../parcel';

const EVERY_MS = 2000;
const PRUNE_EVERY_MS = 10 * 60_000;
const AT_ONCE = 20;

/** Takes records out of quarantine: when their patient is enrolled, when staff assign them, and when they expire. */
@Injectable()
export class Releases implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly pumps = [
    new Pump('releasing from quarantine', EVERY_MS, () => this.releaseDue()),
    new Pump('pruning the quarantine', PRUNE_EVERY_MS, () => this.store.routing.prune()),
  ];

  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(Filing) private readonly filing: Filing,
    @Inject(Merger) private readonly merger: Merger,
  ) {}

  onApplicationBootstrap(): void {
    for (const pump of this.pumps) pump.start();
  }

  async onModuleDestroy(): Promise<void> {
    await Promise.all(this.pumps.map((pump) => pump.stop()));
  }

  async releaseFor(tenantId: string, identifiers: Identifier[]): Promise<void> {
    const ids = await this.store.routing.of(tenantId, ({ quarantine }) => quarantine.waitingFor(identifiers));
    for (const id of ids) await this.release(tenantId, id);
  }

  /** On the word of staff, whatever the identifiers say. */
  async assign(id: string, name: SubjectName, sender: Sender): Promise<RoutingTally> {
    const { tenantId } = name;
    const parcel = await this.open(tenantId, id);
    if (!parcel) throw new NotFoundException('there is nothing in quarantine with this id');
    const to = await this.store.read(name, ({ ref, subject }) =>
      Promise.resolve({ subjectId: ref.subjectId, subject }),
    );
    const outcome = await this.handOver(tenantId, id, { ...parcel, sender }, to);
    if ('reason' in outcome)
      throw new UnprocessableEntityException(`the records stay in quarantine: ${outcome.reason}`);
    return outcome;
  }

  private async releaseDue(): Promise<boolean> {
    let more = false;
    for (const tenantId of await this.store.routing.tenantsWithUnmatched()) {
      const ids = await this.store.routing.indexed(tenantId, ({ quarantine }) => quarantine.releasable(AT_ONCE));
      for (const id of ids) await this.release(tenantId, id);
      more ||= ids.length === AT_ONCE;
    }
    return more;
  }

  private async release(tenantId: string, id: string): Promise<void> {
    const parcel = await this.open(tenantId, id);
    if (!parcel) return;
    const outcome = await this.handOver(tenantId, id, parcel);
    if ('reason' in outcome)
      await this.store.routing.of(tenantId, ({ quarantine }) =>
        quarantine.setAside(id, outcome.reason, outcome.suspectId),
      );
  }

  /** The import is named after the row, so two gateways that release it at once make one. */
  private async handOver(tenantId: string, id: string, parcel: Parcel, chosen?: Match): Promise<RoutingTally | Doubt> {
    const { routing } = this.store;
    const to = parcel.merge
      ? await this.merger.merge(tenantId, parcel.merge, parcel.sender, chosen)
      : (chosen ?? destinationOf(parcel, await routing.match(tenantId, parcel.identifiers)));
    if (typeof to !== 'boolean' && 'reason' in to) return to;
    const filed =
      typeof to === 'boolean'
        ? { merges: Number(to) }
        : await this.filing.file(tenantId, parcel, to, `quarantine-${id}`);
    if (!filed) return { reason: 'refused', suspectId: typeof to === 'boolean' ? undefined : to.subjectId };
    await routing.of(tenantId, ({ quarantine }) => quarantine.remove(id));
    return tallyOf(filed);
  }

  private open(tenantId: string, id: string): Promise<Parcel | undefined> {
    return this.store.routing.of(tenantId, ({ quarantine }) => quarantine.open<Parcel>(id));
  }
}
