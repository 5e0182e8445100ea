import { crc32 } from 'node:zlib';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { type CaseInput, type LearnedModality, type NamedBlock, UnreadableCaseError } from '../case';
import { packFeatures, unpackFeatures } from '../packing';
import { encodeCase } from './encode-case';
import { bar, block, fileOf, npy } from './files.fixture';

async function figuresOf(modality: LearnedModality, input: CaseInput) {
  const { names, values } = (await encodeCase(modality, input)).blocks.at(-1) as NamedBlock;
  return Object.fromEntries(names.map((name, at) => [name, values[at]]));
}

const png = await bar().png().toBuffer();
const jpeg = await bar(200).jpeg().toBuffer();
const bytesOf = ({ buffer }: Int16Array | Float32Array | Float64Array | BigInt64Array) => Buffer.from(buffer);

describe('fields', () => {
  it('folds text, and leaves out what is missing', async () => {
    const fields = { age: 61, sex: ' Female', smokes: false, weight: null, height: '?', constructor: 'x' };
    expect(await figuresOf('table', { fields })).toEqual({ age: 61, sex: 'female', smokes: 'false', constructor: 'x' });
  });
});

describe('a time series', () => {
  const long = 'Time,Parameter,Value\n00:00,HR,80\n00:00,Temp,36.5\n30:00,HR,110\n12:00,HR,90\n30:00,Temp,38.25\n';

  it('is summed up by parameter, in order of time', async () => {
    expect(await figuresOf('timeseries', fileOf(long))).toMatchObject({
      'length of the record': 30,
      'hr: count': 3,
      'hr: last': 110,
      'hr: highest in the first half': 90,
      'temp: highest': 38.25,
    });
  });

  it.each([
    ['semicolons and decimal commas', long.replaceAll(',', ';').replaceAll('.', ',')],
    ['UTF-16 with tabs', Buffer.from(`\ufeff${long.replaceAll(',', '\t').replaceAll('\n', '\r\n')}`, 'utf16le')],
    ['a title, and Chinese headings', `Bed 4\n\n${long.replace('Time,Parameter,Value', '时间,项目,数值')}`],
    ['a row of units, and full-width digits', long.replace('Value\n', 'Value\nh:min,,-\n').replace('110', '１１０')],
    ["a spreadsheet's dates", 'date,HR,Temp\n45700,80,36.5\n45700.5,90,\n45701.25,110,38.25'],
    ['unknown headings', long.replace('Time,Parameter,Value', 'Zeit,Art,Wert')],
    ['a column for each parameter', 'hours,HR,Temp\n0,80,36.5\n12,90,NA\n30,110,38.25'],
    [
      'dates with the day first',
      'at,HR,Temp\n01/02/2025 06:00,80,36.5\n01/02/2025 18:00,90,\n02/02/2025 12:00,110,38.25',
    ],
    [
      'the date apart from the clock',
      'Date,Time,HR,Temp\n2025-02-01,06:00,80,36.5\n2025-02-01,18:00,90,\n2025-02-02,12:00,110,38.25',
    ],
  ])('reads the same with %s', async (_, content) => {
    expect(await figuresOf('timeseries', fileOf(content))).toEqual(await figuresOf('timeseries', fileOf(long)));
  });
});

describe('a sequence', () => {
  it('reads the same as FASTA, in a file, and in small letters', async () => {
    const plain = await figuresOf('sequence', { sequence: 'MKKLLDE' });
    expect(plain).toMatchObject({ length: 7, 'residues before the first acidic one': 5, 'last two residues': 'DE' });
    expect(await figuresOf('sequence', fileOf('\ufeff>sp|1 a protein\r\nmkkl\r\nlde*\r\n'))).toEqual(plain);
  });

  it('is not given to the protein model if it is RNA', async () => {
    const protein = async () => ({ name: 'model/1', encode: async () => Float32Array.of(1) });
    const sourcesOf = async (sequence: string) =>
      (await encodeCase('sequence', { sequence }, { protein })).blocks.map(({ source }) => source);
    expect(await sourcesOf('ACGU'.repeat(9))).toEqual(['fields/1', 'nucleic descriptors/1']);
    expect(await sourcesOf('MKLV'.repeat(9))).toEqual(['fields/1', 'protein descriptors/1', 'model/1']);
  });
});

describe('an image', () => {
  it.each([
    ['a palette', () => bar().png({ palette: true })],
    ['an alpha channel', () => sharp(png).ensureAlpha().png()],
    ['one grey channel', () => bar().toColourspace('b-w').png()],
    ['16 bits', () => sharp(png).toColourspace('grey16').png()],
    ['a turn that EXIF undoes', () => bar().rotate(270).withMetadata({ orientation: 6 }).jpeg({ quality: 100 })],
  ])('reads the same with %s', async (_, image) => {
    const [plain, other] = [
      await figuresOf('image', fileOf(png)),
      await figuresOf('image', fileOf(await image().toBuffer())),
    ];
    expect(other['brightness in row 1, column 1']).toBeCloseTo(Number(plain['brightness in row 1, column 1']), 1);
    expect(Number(other['brightness: mean']) / (51 + 153 / 8)).toBeCloseTo(1, 1);
  });

  it('is given to the model at its size, and packs without loss', async () => {
    const image = async () => ({
      name: 'model/1',
      side: 8,
      encode: async ({ rgb }: { rgb: Uint8Array }) => Float32Array.of(rgb.length, 0.1),
    });
    const features = await encodeCase('image', { ...fileOf(jpeg), fields: { age: 50 } }, { image });
    expect(features.blocks.at(-1)).toEqual({ source: 'model/1', vector: Float32Array.of(192, 0.1) });
    expect(unpackFeatures(packFeatures(features))).toEqual(features);
  });
});

describe('a volume', () => {
  const plain = npy('|u1', [6, 5, 4], Uint8Array.from(block()));

  it('is described by its object', async () => {
    expect(await figuresOf('volume', fileOf(plain))).toMatchObject({
      'object: extent in slices': 2,
      'object: extent in rows': 3,
      'object: extent in columns': 1,
      'intensity: mean': 20.5,
    });
  });

  it.each([
    ['big-endian integers', npy('>i2', [6, 5, 4], bytesOf(Int16Array.from(block())).swap16())],
    ['long integers', npy('<i8', [6, 5, 4], bytesOf(BigInt64Array.from(block(), BigInt)))],
    ['Fortran order', npy('<f8', [6, 5, 4], bytesOf(Float64Array.from(block(true))), true)],
    ['a channel axis and a NaN', npy('<f4', [6, 5, 4, 1], bytesOf(Float32Array.from(block().with(0, NaN))))],
  ])('reads the same with %s', async (_, content) => {
    expect(await figuresOf('volume', fileOf(content))).toEqual(await figuresOf('volume', fileOf(plain)));
  });
});

describe('a case that cannot be read', () => {
  const bomb = Buffer.from(png);
  for (const at of [16, 20]) bomb.writeUInt32BE(40_000, at);
  bomb.writeUInt32BE(crc32(bomb.subarray(12, 29)), 29);

  it.each<[LearnedModality, RegExp, CaseInput]>([
    ['table', /needs a field that has a value/, { fields: { age: null } }],
    ['table', /"age" must be/, { fields: { age: 1e300 } }],
    ['table', /takes no sequence/, { fields: { age: 3 }, sequence: 'MK' }],
    ['image', /needs a PNG or JPEG/, {}],
    ['image', /not a PNG or JPEG/, fileOf('<svg xmlns="http://www.w3.org/2000/svg"/>')],
    ['image', /corrupt or cut short/, fileOf(png.subarray(0, -30))],
    ['image', /corrupt or cut short/, fileOf(jpeg.subarray(0, -100))],
    ['image', /40000 by 40000 pixels/, fileOf(bomb)],
    ['sequence', /"1" at residue 3/, { sequence: 'MK1T' }],
    ['sequence', /several FASTA records/, { sequence: '>a\nMK\n>b\nML' }],
    ['sequence', /empty/, { sequence: ' ' }],
    ['sequence', /limit of 100000/, { sequence: 'M'.repeat(100_001) }],
    ['timeseries', /not a CSV table/, fileOf(png)],
    ['timeseries', /no rows/, fileOf('time,parameter,value\n')],
    ['timeseries', /holds times/, fileOf('name,size\nb,2\na,1\n')],
    ['timeseries', /"soon" \(line 4\)/, fileOf('time,hr\n0:00,1\n1:00,2\nsoon,3\n')],
    ['timeseries', /"8o" \(line 3\)/, fileOf('time,parameter,value\n0:00,hr,80\n1:00,hr,8o\n')],
    ['timeseries', /3 columns, and line 2 has 4/, fileOf('time,parameter,value\n0:00,temp,36,5\n')],
    ['volume', /not a NumPy/, fileOf(png)],
    ['volume', /\(4, 4\), and a volume has three axes/, fileOf(npy('|u1', [4, 4], new Uint8Array(16)))],
    ['volume', /holds 7 bytes .* need 8/, fileOf(npy('|u1', [2, 2, 2], new Uint8Array(7)))],
    ['volume', /limit is \d+ voxels/, fileOf(npy('|u1', [9999, 9999, 9999], new Uint8Array(8)))],
    ['volume', /type is \|O/, fileOf(npy('|O', [1, 1, 1], new Uint8Array(8)))],
  ])('is refused: %s, %s', async (modality, cause, input) => {
    const encoding = encodeCase(modality, input);
    await expect(encoding).rejects.toThrow(UnreadableCaseError);
    await expect(encoding).rejects.toThrow(cause);
  });
});
