/** The router undoes one level of escaping, all but that of `/?#` and the like, so a `%` is escaped twice. */
export const personAddress = (id: string, page = ''): string =>
  `/people/${encodeURIComponent(id.replaceAll('%', '%25'))}${page && `/${page}`}`;

/** The id in an address that the router has read. One that was mistyped is looked up as it stands. */
export function personIn(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}
