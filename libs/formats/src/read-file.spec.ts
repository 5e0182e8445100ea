import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { appleExport, appleRecord, lines, read, workbookOf, zipOf } from './devices/files.fixture';
import { UnreadableFileError } from './reader';

const APPLE = appleExport(
  appleRecord('HeartRate', 61, 'count/min', '07:00'),
  appleRecord('StepCount', 9, 'count', '07:00'),
);
const TABLE = lines('Date;Time;Blood pressure;Weight (kg);Steps', '19/05/2025;8:05 PM;131/84;80,5;1.200');
const HUAWEI =
  '[{"samplePoints":[{"key":"WEIGHT_BODYFAT_BROAD","startTime":1746770400000,"value":"{\\"bodyWeight\\":70}"}]}]';

it('reads only the export in an Apple zip, whatever it is called', async () => {
  const file = zipOf({
    '__MACOSX/._导出.xml': '\0\0',
    'export_cda.xml': '<ClinicalDocument xmlns="urn:hl7-org:v3">',
    'ecg.csv': TABLE,
    '导出.xml': APPLE,
  });
  expect(await read(file)).toMatchObject({
    format: 'apple-health',
    readings: (await read(APPLE)).readings,
    warnings: [],
  });
});

it.each([
  ['gzip', gzipSync(TABLE)],
  ['a zip in a zip', zipOf({ 'inner.zip': zipOf({ 'log.csv': TABLE }) })],
])('opens %s', async (_, file) => {
  expect((await read(file)).readings).toEqual((await read(TABLE)).readings);
});

it.each([
  ['nothing', '\ufeff\n', /empty/],
  ['a binary file', Buffer.from([1, 0, 0, 0, 200, 0, 0, 7, 9]), /binary/],
  ['.xls', Buffer.from('d0cf11e0a1b11ae1', 'hex'), /Save it as .xlsx/],
  ['truncated XML', APPLE.slice(0, -20), /truncated.*line 3/],
  ['an entity', `<!DOCTYPE a [<!ENTITY x SYSTEM "x.txt">]>${appleExport('<Me a="&x;"/>')}`, /never resolved/],
  ['deep XML', appleExport('<a>'.repeat(300)), /nested more than 200/],
  ['deep JSON', `[{"samplePoints":${'['.repeat(99)}`, /nested more than 50/],
  ['a truncated zip', zipOf({ 'log.csv': TABLE }).subarray(0, 90), /truncated/],
  ['truncated gzip', gzipSync(TABLE).subarray(0, 50), /truncated/],
  ['a locked zip', zipOf({ 'log.csv': TABLE }, { flags: 1 }), /password/],
  ['a zip that expands too far', zipOf({ 'log.csv': TABLE }, { statedSize: 2 ** 31 }), /expands past the limit/],
  ['a zip that understates a size', zipOf({ 'log.csv': TABLE }, { statedSize: 9 }), /stated size/],
  ['zips three deep', zipOf({ a: zipOf({ b: zipOf({ c: TABLE }) }) }), /nested more than 2/],
  ['a bad file in a zip', zipOf({ 'a.csv': TABLE, 'b.csv': 'Date,Pulse\n2025-05-19,"6' }), /^b.csv: .*truncated/],
])('refuses %s', async (_, file, cause) => {
  await expect(read(file)).rejects.toThrow(cause);
});

it.each([
  ['Apple Health', APPLE],
  ['a table', TABLE],
  ['Huawei Health', HUAWEI],
  ['a zip', zipOf({ 'log.csv': TABLE })],
  ['gzip', gzipSync(APPLE)],
  [
    'a workbook',
    workbookOf({
      Log: [
        ['Date', 'Steps'],
        [{ days: 45796 }, 5],
      ],
    }),
  ],
])(
  'throws nothing but a refusal for damaged %s',
  async (_, content) => {
    const insert = fc.oneof(fc.uint8Array({ maxLength: 3 }), fc.stringMatching(/^[\d"',;:./<>e\n-]{1,6}$/));
    const edits = fc.array(fc.tuple(fc.nat(), fc.nat(4), insert), { minLength: 1, maxLength: 3 });
    const survives = fc.asyncProperty(edits, async (all) => {
      const damaged = all.reduce((bytes, [where, cut, added]) => {
        const at = where % bytes.length;
        return Buffer.concat([bytes.subarray(0, at), Buffer.from(added), bytes.subarray(at + cut)]);
      }, Buffer.from(content));
      await read(damaged).then(
        ({ readings }) => expect(readings.join()).not.toMatch(/NaN|Infinity/),
        (error: unknown) => expect(error).toBeInstanceOf(UnreadableFileError),
      );
    });
    await fc.assert(survives, { seed: 7, numRuns: 100 });
  },
  60_000,
);
