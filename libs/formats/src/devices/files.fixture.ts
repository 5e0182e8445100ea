import { crc32, deflateRawSync } from 'node:zlib';
import { Lexicon } from '@carethread/clinical';
import type { Entry } from '../entry';
import { readFile } from '../read-file';
import { type ReadContext, sourceOf } from '../reader';

/** A file's entries, with each reading as "metric value time". */
export async function read(content: string | Uint8Array, options: Partial<ReadContext> = {}) {
  const context = { timeZone: 'UTC', locale: 'en', now: '2026-01-01T00:00:00.000Z', lexicon: Lexicon.standard() };
  const file = await readFile(sourceOf(content), { ...context, ...options });
  const entries: Entry[] = [];
  for await (const entry of file.entries) entries.push(entry);
  return {
    format: file.format,
    entries,
    readings: entries
      .filter((entry) => entry.type === 'reading')
      .map(({ metric, comparator = '', value, effectiveAt }) => {
        return `${metric} ${comparator}${Number(value.toFixed(2))} ${effectiveAt.slice(0, 16).replace('T00:00', '')}`;
      }),
    skipped: entries.filter((entry) => entry.type === 'skipped'),
    warnings: entries.filter((entry) => entry.type === 'warning').map(({ text }) => text),
  };
}

export const lines = (...rows: string[]): string => `${rows.join('\n')}\n`;

export const appleExport = (...records: string[]): string =>
  lines('<HealthData locale="en_GB">', ...records, '</HealthData>');

/** Times are on 9 May 2025 in UTC, unless they give their date. */
export function appleRecord(
  type: string,
  value: string | number,
  unit: string,
  start: string,
  end = start,
  source = 'Watch',
) {
  const time = (text: string) => `${text.length > 5 ? text : `2025-05-09 ${text}`}:00 +0000`;
  const kind = type === 'SleepAnalysis' ? 'Category' : 'Quantity';
  return `<Record type="HK${kind}TypeIdentifier${type}" sourceName="${source}" unit="${unit}" startDate="${time(start)}" endDate="${time(end)}" value="${value}"/>`;
}

/** `flags` and `statedSize` are for making zips that are locked or that lie. */
export function zipOf(files: Record<string, string | Uint8Array>, { flags = 0, statedSize = -1 } = {}): Buffer {
  const u16 = (...values: number[]) => Buffer.from(Uint16Array.from(values).buffer);
  const u32 = (...values: number[]) => Buffer.from(Uint32Array.from(values).buffer);
  const bodies: Buffer[] = [];
  const directory: Buffer[] = [];
  let offset = 0;
  for (const [path, content] of Object.entries(files)) {
    const [name, bytes] = [Buffer.from(path), Buffer.from(content)];
    const packed = deflateRawSync(bytes);
    const sizes = u32(crc32(bytes), packed.length, statedSize < 0 ? bytes.length : statedSize);
    const header = Buffer.concat([u16(20, flags, 8, 0, 0), sizes, u16(name.length, 0)]);
    const body = Buffer.concat([u32(0x04034b50), header, name, packed]);
    directory.push(Buffer.concat([u32(0x02014b50), u16(20), header, u16(0, 0, 0), u32(0, offset), name]));
    bodies.push(body);
    offset += body.length;
  }
  const index = Buffer.concat(directory);
  const end = [u32(0x06054b50), u16(0, 0, directory.length, directory.length), u32(index.length, offset), u16(0)];
  return Buffer.concat([...bodies, index, ...end]);
}

type Cell = string | number | { days: number };

/** A cell of `days` is a date, counted as spreadsheets do. */
export function workbookOf(sheets: Record<string, Cell[][]>, firstRow = 1): Buffer {
  const [main, relations] = ['spreadsheetml/2006/main', 'officeDocument/2006/relationships'].map(
    (path) => `http://schemas.openxmlformats.org/${path}`,
  );
  const cellOf = (cell: Cell, at: string) => {
    if (typeof cell === 'string') return `<c r="${at}" t="inlineStr"><is><t>${cell}</t></is></c>`;
    return typeof cell === 'number' ? `<c r="${at}"><v>${cell}</v></c>` : `<c r="${at}" s="1"><v>${cell.days}</v></c>`;
  };
  const rowOf = (cells: Cell[], n: number) =>
    `<row r="${n + firstRow}">${cells.map((cell, at) => cellOf(cell, `${'ABCDEF'[at]}${n + firstRow}`)).join('')}</row>`;
  const each = (part: (name: string, id: number) => string) =>
    Object.keys(sheets)
      .map((name, n) => part(name, n + 1))
      .join('');
  return zipOf({
    'xl/workbook.xml': `<workbook xmlns="${main}" xmlns:r="${relations}"><sheets>${each((name, id) => `<sheet name="${name}" sheetId="${id}" r:id="s${id}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((_, id) => `<Relationship Id="s${id}" Type="${relations}/worksheet" Target="worksheets/sheet${id}.xml"/>`)}<Relationship Id="styles" Type="${relations}/styles" Target="styles.xml"/></Relationships>`,
    'xl/styles.xml': `<styleSheet xmlns="${main}"><cellXfs><xf numFmtId="0"/><xf numFmtId="22"/></cellXfs></styleSheet>`,
    ...Object.fromEntries(
      Object.values(sheets).map((rows, n) => [
        `xl/worksheets/sheet${n + 1}.xml`,
        `<worksheet xmlns="${main}"><sheetData>${rows.map(rowOf).join('')}</sheetData></worksheet>`,
      ]),
    ),
  });
}
