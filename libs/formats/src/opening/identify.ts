import { APPLE_HEALTH, firstRowsOf, type Sample, unknownColumns, unknownHeaderOf } from '../devices';
import type { Entry } from '../entry';
import { type Head, type ReadContext, type Reader, type Source, UnreadableFileError } from '../reader';
import { DEVICE_READERS, NOTE_READERS, RECORD_READERS } from '../readers';
import { xmlRootOf } from '../text';

/** A file that some reader takes. `path` is its place in an archive. */
export type Part = { format: string; path?: string } & (
  | { kind: 'device'; samples: () => AsyncIterable<Sample[]> }
  | { kind: 'record' | 'note'; entries: () => AsyncIterable<Entry> }
);

const SIGNATURES: [hex: string, advice: string][] = [
  [
    'd0cf11e0',
    'It is an old or password-protected Office file (.xls or .doc). Save it as .xlsx or CSV, without a password.',
  ],
  ['377abcaf', 'It is a 7z archive. Unpack it, or pack it as a zip.'],
  ['52617221', 'It is a RAR archive. Unpack it, or pack it as a zip.'],
  ['7b5c727466', 'It is RTF. Save it as plain text or PDF.'],
  ['89504e47', 'It is an image, and text in images is not read.'],
  ['ffd8ff', 'It is an image, and text in images is not read.'],
];

export const startsWith = ({ bytes }: Head, hex: string): boolean =>
  Buffer.from(bytes.subarray(0, 8)).toString('hex').startsWith(hex);

export const isAppleExport = (part: Part): boolean => part.format === APPLE_HEALTH;

/** The reader for a file that is not an archive, or why there is none. */
export function identify(source: Source, head: Head, context: ReadContext): Part | UnreadableFileError {
  if (source.size < 1000 && head.text.trim() === '') return new UnreadableFileError('The file is empty.');
  const advice = SIGNATURES.find(([hex]) => startsWith(head, hex))?.[1];
  if (advice) return new UnreadableFileError(`The file cannot be read. ${advice}`);
  const among = (readers: readonly Reader[], kind: 'record' | 'note'): Part | undefined => {
    for (const reader of readers) {
      const format = reader.recognise(head);
      if (format) return { kind, format, entries: () => reader.read(source, context) };
    }
    return undefined;
  };
  const record = among(RECORD_READERS, 'record');
  if (record) return record;

  const isText = !head.text.includes('\0') && !head.text.startsWith('%PDF');
  for (const reader of isText ? DEVICE_READERS : []) {
    const format = reader.recognise(head, context);
    if (format) return { kind: 'device', format, samples: () => reader.samples(source, context) };
  }
  if (isText && context.mapping)
    return unknownColumns(
      firstRowsOf(head.text).map(({ cells }) => cells),
      context.mapping,
    );
  const header = isText && unknownHeaderOf(head.text);
  if (header) return unknownColumns([header]);
  return (
    among(NOTE_READERS, 'note') ?? new UnreadableFileError(`The format is not recognised: ${describe(head, isText)}.`)
  );
}

function describe({ text }: Head, isText: boolean): string {
  const root = xmlRootOf(text);
  if (!isText) return 'the file is binary';
  if (root) return `the file is XML with the root <${root}>, not FHIR, C-CDA or an Apple Health export`;
  if (/^\s*[^\s[{]/.test(text) && text.includes('"resourceType"'))
    return 'the file holds FHIR, but other text comes first. Remove all but the JSON';
  return /^\s*[[{]/.test(text)
    ? 'the file is JSON, but not FHIR, or a Mem0, Anamnesis or Huawei Health export'
    : 'it is not a record, a table or a note';
}
