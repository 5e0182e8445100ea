import type { VerifiedCase } from '../case';

/** A task's verified cases, held ready for answering. */
export class Casebook {
  private readonly byId = new Map<string, VerifiedCase>();

  constructor(cases: Iterable<VerifiedCase> = []) {
    for (const one of cases) this.set(one);
  }

  get size(): number {
    return this.byId.size;
  }

  /** Oldest first. */
  get cases(): VerifiedCase[] {
    return [...this.byId.values()];
  }

  /** Adds a case, or replaces the one with its id. */
  set(verified: VerifiedCase): void {
    this.byId.set(verified.id, verified);
  }

  delete(id: string): void {
    this.byId.delete(id);
  }
}
