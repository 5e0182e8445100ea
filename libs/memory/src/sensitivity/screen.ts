import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Lexicon } from '@carethread/clinical';
import type { Clearance, Memory, SensitivityLabel } from '@carethread/contracts';
import { MemorySet } from '../memory-set';
import { Labeller, stringsIn } from './labeller';

const SLICE = 100;
/** Each has indexes of its own, so a subject keeps only the latest used. */
const MOST_PER_SUBJECT = 4;

const screens = new WeakMap<MemorySet, Map<string, Screen>>();

/**
 * What is left of one subject's memories under a clearance. It follows the whole set change by change, so recall's
 * indexes over it are built once, and it goes when the whole set does.
 */
export class Screen {
  private shown = new MemorySet();
  /** The ids of hidden memories and of their statements. */
  private readonly hidden = new Set<string>();
  /** The metrics of readings that were said in a text which a caller labelled. */
  private readonly marked = new Set<string>();
  private changesRead = 0;

  private constructor(
    private readonly whole: MemorySet,
    private readonly labeller: Labeller,
    private readonly limits: Pick<Clearance, 'withheld' | 'closed'>,
  ) {}

  static async of(whole: MemorySet, lexicon: Lexicon, { withheld, closed }: Clearance): Promise<Screen> {
    const [key, labeller] = [closed ? 'closed' : withheld.join(), Labeller.of(lexicon)];
    const kept = screens.get(whole) ?? new Map<string, Screen>();
    const found = kept.get(key);
    const screen = found?.labeller === labeller ? found : new Screen(whole, labeller, { withheld, closed });
    kept.delete(key);
    screens.set(whole, new Map([...kept, [key, screen] as const].slice(-MOST_PER_SUBJECT)));
    if (!closed) await screen.catchUp();
    return screen;
  }

  get set(): MemorySet {
    return this.shown;
  }

  /** For any revision of a memory. */
  hidesMemory(memory: Memory): boolean {
    return this.hidesId(memory.id) || this.withholds(this.labeller.ofMemory(memory, this.whole));
  }

  hidesId(id: string): boolean {
    return this.limits.closed === true || this.hidden.has(id);
  }

  /** For whatever else is derived: it is hidden if it holds labelled words, or names a hidden memory or series. */
  hides(value: unknown): boolean {
    return (
      stringsIn(value).some((name) => this.hidesId(name) || this.marked.has(name)) ||
      this.withholds(this.labeller.ofValue(value))
    );
  }

  private withholds(labels: readonly SensitivityLabel[] = []): boolean {
    return labels.some((label) => this.limits.withheld.includes(label));
  }

  private async catchUp(): Promise<void> {
    const { whole } = this;
    // Reading words is the slow part, and yields. The set may be in use, so it then changes all at once.
    for (let at = this.changesRead; at + SLICE < whole.changes.length; at += SLICE) {
      for (const id of whole.changes.slice(at, at + SLICE)) this.labeller.ownOf(whole.get(id) as Memory);
      await nextTurn();
    }
    const changed = [...new Set(whole.changes.slice(this.changesRead))].map((id) => whole.get(id) as Memory);
    this.changesRead = whole.changes.length;
    for (const memory of changed) this.judge(memory);
    // A set cannot unlearn a memory, so one that has gained a label calls for a new set.
    const anew = changed.some(({ id }) => this.hidden.has(id) && this.shown.get(id));
    if (anew) this.shown = new MemorySet();
    for (const memory of anew ? whole.all() : changed)
      if (!this.hidden.has(memory.id)) this.shown.put(memory, whole.vectorOf(memory.id));
  }

  private judge(memory: Memory): void {
    this.hidden.delete(memory.id);
    if (!this.hidesMemory(memory)) return;
    this.hidden.add(memory.id);
    if (memory.layer !== 'L4') return;
    for (const statement of memory.statements) {
      this.hidden.add(statement.id);
      if (statement.kind === 'reading' && this.withholds(memory.labels)) this.marked.add(statement.metric);
    }
  }
}
