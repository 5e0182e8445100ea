import { createHash } from 'node:crypto';
import { type Features, MOST_CASES, type VerifiedCase } from '../case';
import { FIELDS } from '../encoding/fields';
import { OF_ANY_SERIES } from '../encoding/series/series-descriptors';
import { blended } from '../space/nearness';
import { blockOf, type Row, View } from '../space/view';

/** A source's scales are worked out again each time that its cases have grown by this factor. */
const GROWTH = 1.5;
const ALWAYS_UP_TO = 32;

interface Entry {
  verified: VerifiedCase;
  fingerprint: string;
  rows: WeakMap<View, Row | undefined>;
}

/** A task's newest verified cases, held ready for answering. */
export class Casebook {
  private readonly entries = new Map<string, Entry>();
  private readonly views = new Map<string, { view: View; basis: number; dropped: number }>();

  /** Oldest first. */
  constructor(cases: Iterable<VerifiedCase> = []) {
    for (const one of cases) this.set(one);
  }

  get size(): number {
    return this.entries.size;
  }

  /** Oldest first. */
  get cases(): VerifiedCase[] {
    return Array.from(this.entries.values(), ({ verified }) => verified);
  }

  /** Adds a case, or replaces the one with its id. */
  set(verified: VerifiedCase): void {
    const fingerprint = fingerprintOf(verified.features);
    const known = this.entries.get(verified.id);
    if (known && known.fingerprint !== fingerprint) this.views.clear();
    this.entries.set(verified.id, { verified, fingerprint, rows: new WeakMap() });
    if (this.entries.size <= MOST_CASES) return;
    const [oldest = ''] = this.entries.keys();
    this.entries.delete(oldest);
    for (const [source, held] of this.views) if (++held.dropped > MOST_CASES / 2) this.views.delete(source);
  }

  /** Whether any case has a field, a parameter or a kind of descriptor that this one has too. */
  canCompare({ blocks }: Features): boolean {
    const { cases } = this;
    return blocks.some((block) => {
      const names = new Set('names' in block ? block.names : []);
      if (block.source !== FIELDS) for (const name of Object.values(OF_ANY_SERIES)) names.delete(name);
      return cases.some(({ features }) => {
        const other = blockOf(features, block.source);
        return other && ('vector' in other || other.names.some((name) => names.has(name)));
      });
    });
  }

  /** To each of `cases`, over the sources that `features` has. */
  distancesFrom(features: Features): Float32Array {
    const entries = [...this.entries.values()];
    const views = features.blocks.flatMap(({ source }) => this.viewOf(source, entries) ?? []);
    if (views.length === 0) {
      // Nothing varies among the cases, so there is no scale, and only the very same evidence is near.
      const own = fingerprintOf(features);
      return Float32Array.from(entries, ({ fingerprint }) => Number(fingerprint !== own));
    }
    const byView = views.map((view) => {
      const rows = entries.map(({ rows, verified }) => {
        if (!rows.has(view)) rows.set(view, view.read(verified.features));
        return rows.get(view);
      });
      return view.distances(view.read(features), rows);
    });
    return blended(views, byView, entries.length);
  }

  /** The cases whose evidence is exactly this, and the share of the others that have such a twin themselves. */
  twinsOf(features: Features): { twins: VerifiedCase[]; usual: number } {
    const own = fingerprintOf(features);
    const twins: VerifiedCase[] = [];
    const others = new Set<string>();
    for (const { verified, fingerprint } of this.entries.values()) {
      if (fingerprint === own) twins.push(verified);
      else others.add(fingerprint);
    }
    const rest = this.entries.size - twins.length;
    return { twins, usual: rest === 0 ? 0 : 1 - others.size / rest };
  }

  /** From the oldest cases, up to a number that depends only on how many there are, so a restart changes no answer. */
  private viewOf(source: string, entries: readonly Entry[]): View | undefined {
    const holders = entries.map(({ verified }) => verified.features).filter((features) => blockOf(features, source));
    let basis = Math.min(holders.length, ALWAYS_UP_TO);
    while (basis >= ALWAYS_UP_TO && basis * GROWTH <= holders.length) basis = Math.floor(basis * GROWTH);
    if (basis === 0) return undefined;
    let held = this.views.get(source);
    if (held?.basis !== basis) {
      held = { view: View.of(source, holders.slice(0, basis)), basis, dropped: 0 };
      this.views.set(source, held);
    }
    return held.view.data.columns.length > 0 ? held.view : undefined;
  }
}

/** Vectors are left out: they follow from the same evidence, and differ a little between processors. */
function fingerprintOf({ blocks }: Features): string {
  const named = blocks.flatMap((block) =>
    'names' in block ? block.names.map((name, at) => `${name}\0${block.values[at]}`).sort() : [],
  );
  return createHash('sha256').update(named.join('\0')).digest('base64');
}
