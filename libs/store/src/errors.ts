/** The store cannot be used as configured. */
export class StoreSetupError extends Error {}

/** The subject never existed in this tenant, or has been erased. */
export class NoSuchSubjectError extends Error {}

/** For a `catch` around work that has nothing left to do once its subject is gone. Any other error goes on. */
export function unlessSubjectIsGone(error: unknown): undefined {
  if (!(error instanceof NoSuchSubjectError)) throw error;
}

/** The subject's consent, or the lack of a grant, bars it. */
export class WithheldError extends Error {
  constructor(
    readonly reason: 'consent' | 'grant',
    message = "this needs the subject's whole record, and the caller may see only part of it",
  ) {
    super(message);
  }
}

/** A caller's id was used before with another body. */
export class IdConflictError extends Error {
  constructor(readonly id: string) {
    super(`id ${JSON.stringify(id)} was already used with a different body`);
  }
}
