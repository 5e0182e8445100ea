import fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { pdfOf } from '../notes/pdf.fixture';
import { UnreadableFileError } from '../reader';
import { acknowledgement } from './ack';
import { entriesIn, message, only, ORDER, result, segment } from './hl7.fixture';

const oru = (fields?: Record<number, string>, options?: Parameters<typeof message>[2]) =>
  message('ORU^R01', [ORDER, result(fields)], options);
const readingsIn = async (content: string | Uint8Array) => only('reading', await entriesIn(content));
const findingsIn = async (content: string | Uint8Array) =>
  only('record', await entriesIn(content)).flatMap(({ findings }) => findings);
const batch = (count: number, ...messages: string[]) =>
  `FHS|^~\\&|LAB\rBHS|^~\\&|LAB\r${messages.join('')}BTS|${count}\rFTS|1\r`;

describe('syntax', () => {
  it.each<[string, string | Uint8Array]>([
    ['LF', oru().replaceAll('\r', '\n')],
    ['CRLF and empty lines', oru().replaceAll('\r', '\r\n\r\n')],
    ['no last line ending', oru().trimEnd()],
    ['MLLP framing', `\x0b${oru()}\x1c\r`],
    ['other delimiters', oru().replaceAll('|', '#').replaceAll('^', '$').replaceAll('~', '*')],
    ['UTF-16', iconv.encode(oru(), 'utf-16le', { addBOM: true })],
    ['a batch', batch(1, oru())],
    ['a header with a field too few', oru().replace('||ORU', '|ORU')],
  ])('reads the same with %s', async (_, content) => {
    expect(await entriesIn(content)).toEqual(await entriesIn(oru()));
  });

  it.each([
    ['an escape', message('ADT^A08', ['AL1|1|FA|^Zested \\T\\ dried \\X79\\uzu']), 'Zested & dried yuzu'],
    ['8859/2', iconv.encode(message('ADT^A08', ['AL1|1|FA|^Żurawina'], { charset: '8859/2' }), 'latin2'), 'Żurawina'],
    ['GB 18030', iconv.encode(message('ADT^A08', ['AL1|1|DA|^青霉素'], { charset: 'GB 18030-2000' }), 'gbk'), '青霉素'],
    ['UTF-8 under another name', message('ADT^A08', ['AL1|1|FA|^Żurawina'], { charset: '8859/1' }), 'Żurawina'],
  ])('decodes %s', async (_, content, said) => {
    expect(await findingsIn(content)).toMatchObject([{ substance: { said } }]);
  });

  it.each([
    [oru().slice(0, oru().indexOf('104') + 2), /line 4: the file is cut short/],
    [oru().slice(0, oru().indexOf('OBX') + 2), /cut short/],
    [oru().slice(0, oru().indexOf('Okoro')), /cut short/],
    [oru().slice(0, 30), /cut short/],
    [batch(2, oru()), /BTS-1 counts 2 messages/],
    [`BHS|^~\\&\r${oru()}`, /no BTS trailer/],
    [oru().replace('ORU^R01', ''), /MSH-9/],
    [oru().slice(oru().indexOf('PID')), /MSH/],
  ])('refuses what is not whole (%#)', async (content, cause) => {
    await expect(entriesIn(content)).rejects.toThrow(cause);
  });
});

describe('patients', () => {
  it('are known by authority and identifier, and never by a social security number', async () => {
    const content = oru() + oru({}, { pid: 'PID|1||771||Roe^Al' }) + oru({}, { pid: 'PID|1||5^^^&1.2.9&ISO||Roe^Bo' });
    expect(only('patient', await entriesIn(content))).toMatchObject([
      { identifiers: [{ authority: 'WILLOW', value: 'W-2041' }], birthDate: '1970-03-04', sex: 'female' },
      { identifiers: [{ authority: 'WILLOW', value: '771' }] },
      { identifiers: [{ authority: 'urn:oid:1.2.9', value: '5' }] },
    ]);
  });

  it('do not get the results of a later message that names nobody', async () => {
    expect(await readingsIn(oru() + oru({ 5: '300' }, { pid: '' }))).toMatchObject([{ value: 104 }]);
  });

  it('are merged by A40, and not by a move of an account', async () => {
    const merges = async (event: string) => only('merge', await entriesIn(message(event, ['MRG|W-7^^^WILLOW'])));
    expect(await merges('ADT^A40')).toMatchObject([{ survivor: [{ value: 'W-2041' }], merged: [{ value: 'W-7' }] }]);
    expect(await merges('ADT^A44')).toEqual([]);
  });
});

describe('results', () => {
  it.each<[Record<number, string>, object[]]>([
    [{ 2: 'SN', 5: '>^500' }, [{ value: 500, comparator: '>' }]],
    [{ 2: 'SN', 5: '^98' }, [{ value: 98 }]],
    [{ 2: 'ST', 5: '<20' }, [{ value: 20, comparator: '<' }]],
    [{ 5: '5,5', 6: 'mmol/L' }, [{ value: 99.088 }]],
    [{ 3: 'K1^Potassium^L', 5: '4.1', 6: 'mEq/L' }, [{ metric: 'potassium', value: 4.1 }]],
    [{ 3: '^Platelets', 5: '240', 6: '10^9/L' }, [{ metric: 'platelets', value: 240 }]],
    [{ 2: 'SN', 3: '^Blood pressure', 5: '^128^/^82', 6: 'mm[Hg]' }, [{ value: 128 }, { value: 82 }]],
    [
      { 3: '150456^MDC_PULS_OXIM_SAT_O2^MDC', 5: '96', 6: '262688^MDC_DIM_PERCENT^MDC' },
      [{ metric: 'spo2', value: 96 }],
    ],
    [{ 5: '90~140' }, []],
    [{ 11: 'I' }, []],
  ])('reads %j', async (fields, expected) => {
    expect(await readingsIn(oru(fields))).toMatchObject(expected);
  });

  it.each([
    ['202503101500+0900', '202503100800', '2025-03-09T23:00:00.000Z'],
    ['202503101500', '202503100800', '2025-03-10T13:00:00.000Z'],
    ['202503101500-0500', '202503010800', '2025-03-01T14:00:00.000Z'],
    ['202503101500+0900', '20250310080000.25-0100', '2025-03-10T09:00:00.250Z'],
    ['202503101500+0900', '20250309', '2025-03-09T17:00:00.000Z'],
  ])('sent at %s, reads %s as %s', async (sentAt, time, effectiveAt) => {
    expect(await readingsIn(oru({ 14: time }, { sentAt }))).toMatchObject([{ effectiveAt }]);
  });

  it('corrects and withdraws the result that was sent before', async () => {
    const { ref } = (await readingsIn(oru()))[0] ?? {};
    expect(await readingsIn(oru({ 5: '140', 11: 'C', 14: '202503101400' }))).toMatchObject([{ ref, corrects: true }]);
    for (const fields of [{ 11: 'W' }, { 11: 'D', 5: '' }, { 11: 'X' }, { 10: 'W', 11: '' }] as Record<
      number,
      string
    >[]) {
      const entries = await entriesIn(oru(fields));
      expect([only('withdrawal', entries), only('reading', entries)]).toEqual([[{ type: 'withdrawal', ref }], []]);
    }
  });

  it('keeps apart the values of a series in one order', async () => {
    const series = message('ORU^R01', [ORDER, result({ 14: '202503100800' }), result({ 14: '202503100900' })]);
    expect(new Set((await readingsIn(series)).map(({ ref }) => ref)).size).toBe(2);
  });

  it("takes no fact from a laboratory's comment", async () => {
    const entries = await entriesIn(message('ORU^R01', [ORDER, result(), 'NTE|1||Diabetes: over 125']));
    expect(only('record', entries)).toMatchObject([{ text: expect.stringContaining('over 125'), findings: [] }]);
  });
});

describe('records', () => {
  const order = (control: string) => [`ORC|${control}|RX-5`, 'RXE||^Sertraline 50 mg tablet|50||mg', 'TQ1|1||BID'];
  const appointment = [segment('SCH', { 1: 'A-1', 7: '^Eye exam', 11: '^^^202510011030' })];

  it.each<[string, string[], object]>([
    ['ADT^A04', ['AL1|1|DA|^Codeine||Hives'], { kind: 'allergy', substance: { key: 'codeine' }, reactions: ['Hives'] }],
    ['ADT^A04', ['AL1|1|LATEX'], { kind: 'allergy', substance: { key: 'latex' } }],
    ['ADT^A04', ['AL1|1|DA|NKDA'], { kind: 'no-allergies', scope: 'drug' }],
    ['ADT^A60', [segment('IAM', { 3: '^Codeine', 17: 'I' })], { kind: 'allergy', mood: 'negated' }],
    ['ADT^A08', ['DG1|1|||Gout'], { kind: 'condition', condition: { key: 'gout' } }],
    ['ADT^A08', ['PR1|1||^Colonoscopy||20240105'], { kind: 'care', validFrom: '2024-01-05T18:00:00.000Z' }],
    [
      'RDE^O11',
      order('NW'),
      { drug: { key: 'sertraline' }, doses: [{ value: 50, unit: 'mg' }], frequency: 'twice a day' },
    ],
    ['RDE^O11', order('DC'), { drug: { key: 'sertraline' }, change: 'stopped' }],
    ['SIU^S12', appointment, { kind: 'care', mood: 'planned', validFrom: '2025-10-01T15:30:00.000Z' }],
    ['SIU^S15', appointment, { kind: 'care', mood: 'negated' }],
    ['VXU^V04', ['RXA|0|1|20241002||141^Influenza, seasonal^CVX|0.5'], { kind: 'care', mood: 'asserted' }],
  ])('%s %j', async (type, segments, finding) => {
    expect(await findingsIn(message(type, segments))).toMatchObject([finding]);
  });

  it('withdraws every sighting of an allergy that is deleted', async () => {
    const [added] = only('record', await entriesIn(message('ADT^A08', ['AL1|1|DA|^Codeine'])));
    const [deleted] = only('withdrawal', await entriesIn(message('ADT^A60', ['IAM|1|DA|^Codeine|||D'])));
    expect(added?.ref?.startsWith(`${deleted?.ref}#`)).toBe(true);
  });

  it('reads a document in lines, and one attached as a PDF', async () => {
    const attached = `^AP^PDF^Base64^${pdfOf([['She has gout.']]).toString('base64')}`;
    const lines = [
      result({ 2: 'TX', 5: 'Medications:\\.br\\Ramipril 5 mg daily' }),
      result({ 2: 'TX', 5: '' }),
      result({ 2: 'ED', 5: attached }),
    ];
    const notes = only('note', await entriesIn(message('MDM^T02', lines)));
    expect(notes.map(({ text }) => text)).toEqual(['Medications: Ramipril 5 mg daily.', 'She has gout.']);
  });
});

it('acknowledges in the delimiters of the sender, and keeps a cause from breaking them', () => {
  const sent = Buffer.from(oru().replaceAll('|', '#'));
  const [msh, msa] = acknowledgement(sent, { code: 'AE', cause: 'a#b\rc' }, 'k1', new Date(0)).toString().split('\r');
  expect(msh).toBe('MSH#^~\\&#CT#HOME#LAB#WILLOW#19700101000000+0000##ACK^R01^ACK#k1#P#2.5.1');
  expect(msa).toBe('MSA#AE#77#a\\F\\b?c');
});

it('reads or refuses any damaged message, and gives only valid times', async () => {
  const whole = message('ORU^R01', [
    'PV1|1|E',
    'AL1|1|DA|^Codeine||Hives|2020',
    'DG1|1||M10.9^Gout^I10||20200101',
    'SCH|1||||||^Exam||||^^^202510011030',
    'ORC|NW|5|||||1^Q6H^D4',
    'RXE||^Sertraline|50||mg',
    'RXA|0|1|2024||08^HepB^CVX',
    ORDER,
    result({ 2: 'SN', 5: '<^5' }),
    'NTE|1||a\\X41\\',
  ]);
  const junk = fc.constantFrom(
    '',
    '|',
    '||',
    '^',
    '~',
    '&',
    '\\',
    '\r',
    '""',
    '99999999',
    '\0',
    'MSH|^~\\&|',
    'constructor',
    '1e999',
    '汉',
  );
  const edits = fc.array(fc.tuple(fc.nat(whole.length), fc.nat(12), junk), { maxLength: 6 });
  const property = fc.asyncProperty(edits, async (list) => {
    const damaged = list.reduce((text, [at, length, put]) => text.slice(0, at) + put + text.slice(at + length), whole);
    const entries = await entriesIn(damaged).catch((error: unknown) => {
      expect(error).toBeInstanceOf(UnreadableFileError);
      return [];
    });
    for (const { value, effectiveAt } of only('reading', entries))
      expect(value + Date.parse(effectiveAt)).not.toBeNaN();
  });
  await fc.assert(property, { seed: 7, numRuns: 100 });
});
