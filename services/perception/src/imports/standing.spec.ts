import { describe, expect, it } from 'vitest';
import type { ImportClaim } from '@carethread/store';
import { shiftBetween, standing } from './standing';

/** Each file is its claims: `ref=version`, `ref=version@time`, or `-ref` for a withdrawal. Equal files are replays. */
const claimsIn = (files: string[]): ImportClaim[] =>
  files.flatMap((file, index) =>
    file.split(' ').map((claim, ordinal) => {
      const [ref = '', version, at] = claim.replace('-', '').split(/[=@]/);
      return { importId: String(index), ordinal, file, ref, version, at };
    }),
  );

describe('what stands', () => {
  it.each([
    ['a later version replaces the earlier', ['a=1', 'a=2'], ['2']],
    ['an older version that arrives late does not', ['a=2@5', 'a=1@3'], ['2']],
    ['an overlapping export does not bring an old version back', ['a=1', 'a=2', 'a=1 b=3'], ['2', '3']],
    ['a withdrawal reaches the parts, and no namesake', ['a#x=1 a#y=2 ab=3', '-a'], ['3']],
    ['a withdrawal of a part leaves the rest', ['a#x=1 a#y=2', '-a#x'], ['2']],
    ['a withdrawn version stays so when it is exported again', ['a=1', '-a', 'a=1 b=2'], ['2']],
    ['a withdrawal that overtook its item still counts', ['-a', 'a=1'], []],
    ['a new version follows a withdrawal', ['a=1', '-a', 'a=2'], ['2']],
    ['a file may withdraw a whole and reissue a part', ['a#x=1 a#y=2', '-a a#x=1'], ['1']],
    ['a file that comes again changes nothing', ['a=1', '-a', 'a=2', '-a'], ['2']],
    ['content stands while any item has it', ['a=1', 'b=1', '-a'], ['1']],
  ])('%s', (_, files, expected) => {
    expect([...standing(claimsIn(files))].sort()).toEqual(expected);
  });

  it('brings back what an undone import replaced, and keeps what another also brought', () => {
    const before = claimsIn(['a=1', 'a=2 b=3 c=4', 'b=3']);
    const after = before.filter(({ importId }) => importId !== '1');
    expect(shiftBetween(before, after)).toEqual({
      fresh: [],
      fallen: [],
      stale: [],
      restored: ['1'],
      gone: ['2', '4'],
    });
  });
});
