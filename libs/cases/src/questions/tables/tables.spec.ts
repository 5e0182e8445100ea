import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { table } from '../pharmacy.fixture';
import { MAX_REFERENCE_BYTES, readReference } from './read-reference';

const TEXT =
  'name\t别名\tnote\naspirin\t阿司匹林|乙酰水杨酸\t\nwarfarin\t华法林\t5 mg, "pink"\n#3 syrup\t糖浆\tsweet\n';
const read = (content: string | Uint8Array) =>
  readReference(typeof content === 'string' ? Buffer.from(content) : content);
const quoted = (delimiter: string) =>
  TEXT.replace(/.+/g, (line) =>
    line
      .split('\t')
      .map((cell) => `"${cell.replaceAll('"', '""')}"`)
      .join(delimiter),
  );

describe('readReference', () => {
  it.each([
    ['plainly', TEXT],
    ['with a byte-order mark', `\ufeff${TEXT}`],
    ['as UTF-16', iconv.encode(TEXT, 'utf-16le', { addBOM: true })],
    ['as GBK', iconv.encode(TEXT, 'gbk')],
    ['with CRLF and no last line end', TEXT.trimEnd().replaceAll('\n', '\r\n')],
    ['with blank rows', `\n${TEXT.replaceAll('\n', '\n\t\t\n\n')}`],
    ['with quoted cells', quoted('\t')],
    ['with commas', quoted(',')],
    ['with a line break in a cell', quoted('\t').replace('5 mg, ', '5 mg,\n')],
    ['with a commented header', `## Exported in May\n#${TEXT}# The end\n`],
    ['under a title', `Formulary\t\t\n${TEXT}`],
    ['with trailing tabs', TEXT.replaceAll('\n', '\t\t\n')],
    ['with an empty first column', TEXT.replace(/^(?=.)/gm, '\t')],
    ['with padded cells', TEXT.replaceAll('\t', ' \t ')],
    ['with its header repeated', `${TEXT}name\t别名\tnote\n`],
  ])('reads a table saved %s', async (_, content) => {
    expect(await read(content)).toEqual({ columns: ['name', '别名', 'note'], rowCount: 3, text: TEXT });
  });

  it('takes the lower row of a header in two rows', async () => {
    expect((await read('Drug\t\tStock\t\nname\tform\tward\tcount\nzinc\tpill\tA\t3\n')).columns).toEqual([
      'name',
      'form',
      'ward',
      'count',
    ]);
  });

  it('reads a list of one column', async () => {
    expect(await read('name\naspirin\nzinc, oral\n')).toMatchObject({ columns: ['name'], rowCount: 2 });
  });

  it.each([
    ['a short row', 'a\tb\tc\n1\t2\t3\n\n4\t5\n', /^Line 4: the row has 2 cells, and the header has 3/],
    ['a long row', 'a\tb\n"1\n1"\t2\n3\t4\t5\n', /^Line 4: the row has 3 cells/],
    ['an open quote', 'a\tb\n1\t2\n"3\t4\n5\t6\n', /^Line 3: a quote is never closed/],
    ['a repeated column', 'a\ta\n1\t2\n', /^Line 1: two columns are named "a"/],
    ['no rows', 'a\tb\n', /no rows/],
    ['nothing', '', /empty/],
    ['a workbook', 'PK\x03\x04\x14\x00\x06\x00', /not a table in plain text/],
    ['JSON', '[{"a": 1},\n{"a": 2}]', /not a table in plain text/],
  ])('refuses %s', async (_, content, message) => {
    await expect(read(content)).rejects.toMatchObject({
      name: 'UnreadableReferenceError',
      message: expect.stringMatching(message),
      tooLarge: false,
    });
  });

  it.each([
    ['bytes', new Uint8Array(MAX_REFERENCE_BYTES + 1)],
    ['columns', `${Array.from({ length: 201 }, (_, at) => `c${at}`).join('\t')}\n`.repeat(2)],
  ])('refuses too many %s', async (_, content) => {
    await expect(read(content)).rejects.toMatchObject({ tooLarge: true });
  });
});

describe('a column', () => {
  const columnOf = (...cells: string[]) => table('t', [['c'], ...cells.map((cell) => [cell])]).column('c')!;

  it.each([
    ['a|b', ['a', 'b']],
    ['a; b', ['a', 'b']],
    ['甲、乙', ['甲', '乙']],
    ['ASA, APAP', ['ASA', 'APAP']],
    ['Anaemia, iron deficient', ['Anaemia, iron deficient']],
    ['1,200', ['1,200']],
    ['-', []],
  ])('splits %s', (cell, values) => {
    expect(columnOf(cell).values(0)).toEqual(values);
  });

  it('tells keys apart by case only where it must', () => {
    const column = columnOf('CO', 'Co', 'Fe');
    expect(['Co', 'co', 'ＦＥ'].map((key) => column.rowsFor(key, 'exact'))).toEqual([[1], [0, 1], [2]]);
  });

  it.each([
    ['exact', 'marsh fever', [0]],
    ['start', 'Marsh fever', [0, 1]],
    ['words', 'marsh fever', [0, 1, 2]],
    ['closest', 'acute fever of the marsh', [2]],
    ['closest', 'hay allergy', []],
  ] as const)('matches %s: %s', (match, key, rows) => {
    const column = columnOf('Marsh fever', 'Marsh fever 2', 'Fever of marsh, acute', 'Dry cough');
    expect(column.rowsFor(key, match)).toEqual(rows);
  });
});
