import { UnreadableFileError } from '../../reader';

export const MAX_MEMBERS = 20_000;
/** An archive in an archive is read; one inside that is not. */
export const MAX_NESTING = 2;
/** Inner archives are held in memory, since a compressed member cannot be read from the middle. */
export const MAX_INNER_BYTES = 128 * 2 ** 20;

const MAX_EXPANDED_BYTES = 16 * 2 ** 30;
/** Real exports shrink about 30 times; deflate's best, on padding, is about 1,000. */
const MAX_RATIO = 400;
const ALWAYS_ALLOWED_BYTES = 16 * 2 ** 20;

/** What one upload may expand to, across all its archives. */
export class Allowance {
  private bytes: number;
  private members = MAX_MEMBERS;
  private memory = MAX_INNER_BYTES;

  constructor(uploadBytes: number) {
    this.bytes = Math.min(MAX_EXPANDED_BYTES, Math.max(ALWAYS_ALLOWED_BYTES, uploadBytes * MAX_RATIO));
  }

  spendBytes(bytes: number): void {
    this.bytes -= bytes;
    if (this.bytes >= 0) return;
    throw new UnreadableFileError(`The archive expands past the limit: ${MAX_RATIO} times its size, and 16 GB in all.`);
  }

  spendMemory(bytes: number): void {
    this.memory -= bytes;
    if (this.memory < 0)
      throw new UnreadableFileError('Archives inside an archive may total 128 MB. Unpack the outer one.');
  }

  spendMembers(count: number): void {
    this.members -= count;
    if (this.members < 0) throw new UnreadableFileError(`The archive has more than the limit of ${MAX_MEMBERS} files.`);
  }
}
