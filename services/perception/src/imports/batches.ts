// Cuts a file's entries into batches, each small enough to be applied while a message waits.
import type { ImportOptions, Instant } from '@carethread/contracts';
import type { NoteEntry, ReadingEntry, RecordEntry, WithdrawalEntry } from '@carethread/formats';

export type Content = ReadingEntry | RecordEntry | NoteEntry | WithdrawalEntry;

export type Staged<C extends Content = Content> = C & { ordinal: number };

/** In readings. */
const BATCH_WEIGHT = 5000;
const NOTE_CHARS = 8000;
const DAY_MS = 86_400_000;
/** Batches of readings that may alert come last, when the rest of the file has had its say on them. */
const LIVE_POSITIONS = 2 ** 30;

function weightOf(entry: Content): number {
  if (entry.type === 'note') return 50 + entry.text.length / 2;
  return entry.type === 'record' ? 25 : entry.ref === undefined ? 1 : 10;
}

/** Readings from this time on may alert and fire triggers. Undefined when none may. */
export function liveFrom({ backfill }: ImportOptions, receivedAt: Instant): Instant | undefined {
  if (backfill === true) return undefined;
  return backfill === false ? '0000' : new Date(Date.parse(receivedAt) - DAY_MS).toISOString();
}

/** A long note is cut at the end of a line or a sentence, where it has one. */
export function* partsOf(note: NoteEntry): Generator<NoteEntry> {
  for (let start = 0, part = 0; start < note.text.length; part++) {
    const most = note.text.slice(start, start + NOTE_CHARS);
    const breaks = ['\n', '. ', '。', ' '].map((mark) => most.lastIndexOf(mark) + mark.length);
    const text =
      most.length < NOTE_CHARS
        ? most
        : most.slice(
            0,
            breaks.find((end) => end > NOTE_CHARS / 2),
          );
    start += text.length;
    yield { ...note, text, ref: note.ref && part > 0 ? `${note.ref}#part ${part}` : note.ref };
  }
}

export interface Batch {
  position: number;
  entries: Staged[];
}

export class Batcher {
  count = 0;
  private readonly history = { position: 0, entries: [] as Staged[], weight: 0 };
  private readonly live = { position: LIVE_POSITIONS, entries: [] as Staged[], weight: 0 };
  /** What follows about one of these results must follow it in its lane. */
  private readonly liveRoots = new Set<string>();

  constructor(private readonly liveFrom: Instant | undefined) {}

  /** Returns a batch when the entry fills one. */
  add(entry: Content): Batch | undefined {
    const isLive = entry.type === 'reading' && this.liveFrom !== undefined && entry.effectiveAt >= this.liveFrom;
    const root = entry.ref?.split('#', 1)[0];
    if (isLive && root !== undefined) this.liveRoots.add(root);
    const lane = isLive || (root !== undefined && this.liveRoots.has(root)) ? this.live : this.history;
    lane.entries.push({ ...entry, ordinal: this.count++ });
    lane.weight += weightOf(entry);
    if (lane.weight < BATCH_WEIGHT) return undefined;
    lane.weight = 0;
    return { position: lane.position++, entries: lane.entries.splice(0) };
  }

  /** What is left over. A small file is one batch, and so one step. */
  rest(): Batch[] {
    const { history, live } = this;
    const together = { position: live.position, entries: [...history.entries, ...live.entries] };
    const batches = live.position === LIVE_POSITIONS ? [together] : [history, live];
    return batches.filter(({ entries }) => entries.length > 0);
  }
}
