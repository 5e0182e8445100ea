import { spaceNameOf } from '@carethread/contracts';
import type { Fact, MemoryState, Procedure } from '@carethread/contracts';
import type { Session } from './session';

export interface MemoryChanges {
  /** Rises with each write to the subject's memories. */
  version: number;
  changed: MemoryState[];
  removed: string[];
}

/** Leaves out trust and use, which move without anything having changed for the subject. */
function stateOf(memory: Fact | Procedure): MemoryState {
  const { id, layer, text, status, authority, validFrom, validTo, sourceIds } = memory;
  const section = layer === 'L2' ? memory.section : undefined;
  return { id, layer, section, text, status, authority, validFrom, validTo, sourceIds };
}

/** Finds changes by comparing with digests of what the tenant was last told, so that no writer need announce them. */
export class MemoryFeed {
  constructor(private readonly session: Session) {}

  /** Needs the subject's lock, which keeps the changes in order. If `send` fails, they are still owed. */
  async publish(send: (changes: MemoryChanges) => Promise<void>): Promise<void> {
    const { db, owner, memoryVersion } = this.session;
    const subject = db.updateTable('subjects').where('id', '=', owner.subject_id);
    const last = await subject
      .set({ answering_until: null })
      .returning(['published_seq', 'published'])
      .executeTakeFirstOrThrow();
    if (last.published_seq >= memoryVersion.seq) return;

    const told = (last.published ?? {}) as Record<string, string>;
    // A space is no subject of the tenant's, so there is nobody of whom to tell.
    if (spaceNameOf(this.session.subject) !== undefined)
      return void (await subject.set({ published_seq: memoryVersion.seq }).execute());
    const states = await this.states();
    const digestOf = this.session.cipher.digester();
    const digests = Object.fromEntries(states.map((state) => [state.id, digestOf(state)]));
    await send({
      version: memoryVersion.seq,
      changed: states.filter(({ id }) => told[id] !== digests[id]),
      removed: Object.keys(told).filter((id) => !(id in digests)),
    });
    await subject.set({ published_seq: memoryVersion.seq, published: JSON.stringify(digests) }).execute();
  }

  private async states(): Promise<MemoryState[]> {
    const { db, owner, cipher } = this.session;
    const rows = await db
      .selectFrom('memories')
      .select('body')
      .where('subject_id', '=', owner.subject_id)
      .where('layer', 'in', ['L2', 'L3'])
      .orderBy('position')
      .execute();
    return rows
      .map(({ body }) => cipher.open<Fact | Procedure>(body))
      .filter((memory) => !this.session.veil?.screen.hidesMemory(memory))
      .map(stateOf);
  }
}
