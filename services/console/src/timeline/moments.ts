import type { Fact, Memory } from '@carethread/contracts';

export interface Moment<M extends Memory> {
  at: string;
  memory: M;
  /** Set for the moment at which a fact stopped holding. */
  ending?: NonNullable<Fact['ending']>['cause'];
}

/** Each memory's start, and each fact's end unless its successor tells of that, newest first. */
export function momentsOf<M extends Memory>(memories: M[], now: string): Moment<M>[] {
  return memories
    .filter(({ status, text }) => status !== 'merged' && text)
    .flatMap((memory): Moment<M>[] => {
      const [start, { validTo }] = [{ at: memory.validFrom, memory }, memory];
      const ending = memory.layer === 'L2' && memory.status !== 'retracted' ? memory.ending?.cause : undefined;
      const hasEnded = validTo && validTo <= now && ending !== 'superseded';
      return ending && hasEnded ? [{ at: validTo, memory, ending }, start] : [start];
    })
    .sort((a, b) => b.at.localeCompare(a.at));
}
