import { entriesOf, rowsOf } from '@carethread/clinical';
import type { Entry, PatientEntry } from '../entry';
import { type ReadContext, type Reader, type Source, UnreadableFileError } from '../reader';
import { birthDateOf, reconciled, skipped, tidy } from '../records';
import { type XmlElement, xmlRootOf, xmlTree } from '../text';
import { readCare } from './care';
import { readAllergies, readProblems } from './concerns';
import { Document, type EntryReader } from './document';
import { all, attribute, codeAt, one, wordsIn } from './elements';
import { readMedications } from './medications';
import { readResults } from './results';
import table from './sections.tsv?raw';
import { uncodedEntries } from './uncoded';

const LIMIT_BYTES = 32 * 2 ** 20;
const READERS: Record<string, EntryReader | undefined> = {
  allergies: readAllergies,
  medications: readMedications('active'),
  administered: readMedications('given'),
  problems: readProblems('active'),
  diagnoses: readProblems('noted'),
  past: readProblems('resolved'),
  results: readResults,
  procedures: readCare('procedure'),
  immunizations: readCare('immunization'),
  encounters: readCare('encounter'),
};
const KINDS = new Map(
  rowsOf(table).flatMap(([kind = '', ...names]) =>
    names.flatMap((cell) => entriesOf(cell)).map((name) => [name, kind] as const),
  ),
);
const SEXES = new Map<string | undefined, PatientEntry['sex']>([
  ['F', 'female'],
  ['M', 'male'],
  ['UN', 'other'],
]);
/** The roots of social security, driving licence and passport numbers, which are never kept. */
const PERSONAL_ROOT = /^2\.16\.840\.1\.113883\.4\.(?:1$|3\.|330)/;

export const ccdaReader: Reader = {
  recognise: ({ text }) => (xmlRootOf(text) === 'ClinicalDocument' ? 'ccda' : undefined),
  read: (source, context) => reconciled(entriesIn(source, context)),
};

async function* entriesIn(source: Source, context: ReadContext): AsyncIterable<Entry> {
  const root = await xmlTree(source, LIMIT_BYTES);
  const [role, second] = all(root, 'recordTarget', 'patientRole');
  if (second) throw new UnreadableFileError(`The document is about more than one patient (line ${second.line}).`);
  if (role) yield patientOf(role);
  const document = new Document(root, context);
  const body = one(root, 'component', 'structuredBody');
  if (body) return yield* sectionsIn(body, document);

  const text = one(root, 'component', 'nonXMLBody', 'text');
  if (!text || (attribute(text, 'mediaType') ?? 'text/plain') !== 'text/plain')
    throw new UnreadableFileError(
      'The document has no sections and no plain text. Import what it wraps as a file of its own.',
    );
  const content = text.children.filter((node) => typeof node === 'string').join('');
  const words = attribute(text, 'representation') === 'B64' ? Buffer.from(content, 'base64').toString() : content;
  yield { type: 'note', at: document.at ?? context.now, text: words.trim() };
}

function patientOf(role: XmlElement): PatientEntry {
  const identifiers = all(role, 'id').flatMap((id) => {
    const [authority, value] = [attribute(id, 'root'), attribute(id, 'extension')];
    return authority && value && !PERSONAL_ROOT.test(authority) ? [{ authority, value }] : [];
  });
  const birthDate = birthDateOf(attribute(one(role, 'patient', 'birthTime'), 'value'));
  const sex = SEXES.get(codeAt(one(role, 'patient'), 'administrativeGenderCode'));
  const key = identifiers.map(({ authority, value }) => `${authority}|${value}`)[0] ?? 'recordTarget';
  return { type: 'patient', key, identifiers, ...(birthDate && { birthDate }), ...(sex && { sex }) };
}

function kindOf(section: XmlElement): string | undefined {
  const code = codeAt(section, 'code');
  const names = [
    code,
    ...all(section, 'templateId').map((id) => attribute(id, 'root')),
    code ? undefined : wordsIn(one(section, 'title')).toLowerCase(),
  ];
  return names.map((name) => KINDS.get(name ?? '')).find(Boolean);
}

function* sectionsIn(parent: XmlElement, document: Document, outerKind?: string): Iterable<Entry> {
  const sections = all(parent, 'component', 'section');
  const listsProblems = sections.some((section) => kindOf(section) === 'problems');
  for (const section of sections) {
    const [code, title] = [codeAt(section, 'code'), wordsIn(one(section, 'title'))];
    const own = kindOf(section) ?? (code ? undefined : outerKind);
    // A visit's diagnoses may be long over. The problem list says which, and where there is none they stand for it.
    const kind = own === 'diagnoses' && !listsProblems ? 'problems' : own;
    const [read, entries] = [READERS[kind ?? ''], all(section, 'entry')];
    const place = `line ${section.line}`;
    if (!read && entries.length > 0)
      yield { ...skipped({ place }, `The section "${tidy(title, 60) || code}" is not read.`), count: entries.length };
    for (const entry of read ? entries : []) {
      const found = read?.(entry, document) ?? [];
      yield* found.length > 0
        ? found
        : [skipped({ place: `line ${entry.line}` }, 'The entry holds nothing that is read.')];
    }
    if (entries.length === 0 && (kind === 'allergies' || kind === 'medications' || kind === 'problems'))
      yield* uncodedEntries(section, kind, document);
    yield* sectionsIn(section, document, kind);
  }
}
