/** The message names the part of the document, and quotes none of it. */
export class InvalidExportError extends Error {}

export class SubjectExistsError extends Error {
  override message = 'a subject with this id exists already: erase it first, or restore under another id';
}

/** The table in which a row was refused for repeating another's key, if that is what happened. */
export function repeatIn(error: unknown): string | undefined {
  const { code, table } = (error ?? {}) as { code?: string; table?: string };
  return code === '23505' ? (table ?? '') : undefined;
}
