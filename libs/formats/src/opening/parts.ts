import { workbookSamples } from '../devices';
import { type ReadContext, type Source, sourceOf, UnreadableFileError } from '../reader';
import { headOf, wholeBytes } from '../text';
import { gunzipped } from '../text/archive/inflated';
import { type Allowance, MAX_INNER_BYTES, MAX_NESTING } from '../text/archive/limits';
import { type Member, membersOf } from '../text/archive/zip';
import { identify, isAppleExport, type Part, startsWith } from './identify';

export interface Unread {
  kind: 'unread';
  path?: string;
  error: UnreadableFileError;
}

interface Opening {
  context: ReadContext;
  allowance: Allowance;
  /** How many archives the file is inside. */
  depth: number;
}

/** The files in an upload, out of any archives, each with its reader or the reason that it has none. */
export async function partsOf(source: Source, opening: Opening): Promise<(Part | Unread)[]> {
  const head = await headOf(source);
  const isZip = startsWith(head, '504b0304') || startsWith(head, '504b0506');
  if (!isZip && !startsWith(head, '1f8b')) {
    const part = identify(source, head, opening.context);
    return [part instanceof UnreadableFileError ? { kind: 'unread', error: part } : part];
  }
  if (opening.depth > MAX_NESTING) throw tooDeep();
  const inner = { ...opening, depth: opening.depth + 1 };
  if (!isZip) {
    if (opening.depth === MAX_NESTING) throw tooDeep();
    return partsOf(await gunzipped(source, opening.allowance), inner);
  }
  if (opening.depth > 0) opening.allowance.spendMemory(source.size);
  const zip = opening.depth > 0 ? sourceOf(await wholeBytes(source, MAX_INNER_BYTES)) : source;
  const members = await membersOf(zip, opening.allowance);
  if (members.some(({ name }) => name === 'xl/workbook.xml')) {
    return [{ kind: 'device', format: 'spreadsheet', samples: () => workbookSamples(zip, members, opening.context) }];
  }
  if (members.some(({ name }) => ['[Content_Types].xml', 'META-INF/manifest.xml'].includes(name))) {
    const error = new UnreadableFileError('This kind of office file is not read. Save it as .xlsx, CSV, PDF or text.');
    return [{ kind: 'unread', error }];
  }
  if (opening.depth === MAX_NESTING) throw tooDeep();
  return partsOfMembers(members, inner);
}

async function partsOfMembers(members: Member[], opening: Opening): Promise<(Part | Unread)[]> {
  const parts: (Part | Unread)[] = [];
  // An Apple export's other files repeat it (export_cda.xml) or are routes and ECGs, and there may be thousands.
  const isXml = ({ name }: Member) => Number(name.toLowerCase().endsWith('.xml'));
  for (const member of members.sort((a, b) => isXml(b) - isXml(a))) {
    for (const part of await partsOf(member, opening)) {
      const placed = { ...part, path: part.path ? `${member.name}/${part.path}` : member.name };
      if (placed.kind === 'device' && isAppleExport(placed)) return [placed];
      parts.push(placed);
    }
  }
  return parts;
}

const tooDeep = () =>
  new UnreadableFileError(`Archives are nested more than ${MAX_NESTING} deep. Unpack the outer one.`);
