import type { Instant } from './subject';

/** A space is stored as an agent subject. No caller's id may hold a control character, so none can name it as one. */
export const SPACE_MARK = '\x1f';

export const subjectIdOfSpace = (name: string): string => SPACE_MARK + name;

/** Undefined for a subject that is not a space. */
export const spaceNameOf = ({ id }: { id: string }): string | undefined =>
  id.startsWith(SPACE_MARK) ? id.slice(SPACE_MARK.length) : undefined;

/** How a text came into a space. The gateway sets all but `source`. */
export interface Contribution {
  /** The id of the subject that wrote it. */
  writer: string;
  at: Instant;
  /** The writer could read what had been written there up to this time. Absent if it never could. */
  readUntil?: Instant;
  /** Where the writer says that it learned this, outside the space. */
  source?: string;
}
