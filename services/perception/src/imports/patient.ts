// Whether a file is about this subject. A patient is an assigning authority and an identifier, never a name.
import type { Subject } from '@carethread/contracts';
import { UnreadableFileError } from '@carethread/formats';
import type { Identifier, MergeEntry, PatientEntry } from '@carethread/formats';

export interface Patient {
  identifiers: Identifier[];
  birthDate?: string;
}

const BIRTH_DATE = '\0birth date';
const SEVERAL =
  'The file is about more than one patient: send it to POST /v1/imports, which routes each by identifier.';
/** More keys than this cannot be one person's, and holding them all would take memory without bound. */
const MOST_KEYS = 1000;

const normalised = ({ authority, value }: Identifier): Identifier => ({
  authority: authority
    .trim()
    .toLowerCase()
    .replace(/^urn:oid:/, ''),
  value: value.trim().toLowerCase(),
});

const keyOf = (identifier: Identifier) => JSON.stringify(normalised(identifier));

export const sameIdentifier = (a: Identifier, b: Identifier): boolean => keyOf(a) === keyOf(b);

const distinct = (identifiers: Identifier[]) => [...new Map(identifiers.map((one) => [keyOf(one), one])).values()];

const overlap = (a: Identifier[], b: Identifier[]) => a.some((one) => b.some((other) => sameIdentifier(one, other)));

/** The patients that a file names, as it is read. */
export class Roll {
  readonly merges: Identifier[][] = [];
  private readonly patients = new Map<string, Patient & { hasEntries: boolean }>();
  private current?: { hasEntries: boolean };

  name({ key, identifiers, birthDate }: PatientEntry): void {
    const patient = this.patients.get(key) ?? { identifiers: [], hasEntries: false };
    patient.identifiers = distinct([...patient.identifiers, ...identifiers]);
    patient.birthDate ??= birthDate;
    this.patients.set(key, patient);
    this.current = patient;
    if (this.patients.size > MOST_KEYS) throw new UnreadableFileError(SEVERAL);
  }

  merge({ survivor, merged }: MergeEntry): void {
    if (this.merges.push([...survivor, ...merged]) > MOST_KEYS) throw new UnreadableFileError(SEVERAL);
  }

  noteEntry(): void {
    if (this.current) this.current.hasEntries = true;
  }

  /** Someone of whom the file says nothing, such as a linked relative, does not count beside the one that it is about. */
  only(): Patient | undefined {
    const named = [...this.patients.values()];
    const described = named.some(({ hasEntries }) => hasEntries) ? named.filter(({ hasEntries }) => hasEntries) : named;
    let people: Patient[] = [];
    for (const patient of [...described, ...this.merges.map((identifiers): Patient => ({ identifiers }))]) {
      const same = [patient, ...people.filter(({ identifiers }) => overlap(identifiers, patient.identifiers))];
      const joined = {
        identifiers: distinct(same.flatMap(({ identifiers }) => identifiers)),
        birthDate: same.find(({ birthDate }) => birthDate)?.birthDate,
      };
      people = [...people.filter((person) => !same.includes(person)), joined];
    }
    if (people.length > 1) throw new UnreadableFileError(SEVERAL);
    return people[0];
  }
}

export interface Knowledge {
  subject: Pick<Subject, 'identifiers' | 'birthDate'>;
  /** From the subject's earlier imports, as `digest` gives them. */
  adopted: Identifier[];
  digest(value: string): string;
}

const refusal = (cause: string) => new UnreadableFileError(`The file is about another patient: ${cause}.`);

/** Throws unless the patient may be the subject. `adopts` is what later files are to be held against. */
export function admitPatient(patient: Patient, { subject, adopted, digest }: Knowledge) {
  const digested = (identifier: Identifier): Identifier => {
    const { authority, value } = normalised(identifier);
    return { authority: digest(authority), value: digest(value) };
  };
  // A year alone, or a year and a month, settles nothing.
  const born = (date = '') => (date.length >= 10 ? [{ authority: BIRTH_DATE, value: date.slice(0, 10) }] : []);
  const declared = [...(subject.identifiers ?? []), ...born(subject.birthDate)].map(digested);
  const known = [...declared, ...adopted];
  const isKnown = (one: Identifier) => overlap([digested(one)], known);
  const isComparable = (one: Identifier) => known.some(({ authority }) => authority === digested(one).authority);

  const [birth] = born(patient.birthDate);
  const bornOtherwise = birth !== undefined && isComparable(birth) && !isKnown(birth);
  const adopts = [...patient.identifiers, ...(birth && !bornOtherwise ? [birth] : [])].map(digested);
  if (patient.identifiers.some(isKnown)) {
    const warning = bornOtherwise
      ? "The patient's identifier is the subject's, but the date of birth is not."
      : undefined;
    return { adopts, warning };
  }

  const clash = patient.identifiers.find(isComparable);
  if (clash) {
    const from = declared.some(({ authority }) => authority === digested(clash).authority)
      ? 'this subject has'
      : "this subject's earlier imports have";
    throw refusal(`${from} a different identifier from ${JSON.stringify(clash.authority.slice(0, 200))}`);
  }
  if (bornOtherwise) throw refusal("the date of birth is not the one in this subject's settings or earlier imports");
  if (patient.identifiers.length === 0 || known.length === 0) return { adopts };
  if (birth && isKnown(birth)) return { adopts, warning: 'The patient was matched by date of birth alone.' };
  if (subject.identifiers?.length) {
    const authorities = patient.identifiers.map(({ authority }) => JSON.stringify(authority.slice(0, 200)));
    throw refusal(
      `none of its identifiers is this subject's. If it is theirs, add the one from ${authorities.slice(0, 3).join(' or ')} to the subject`,
    );
  }
  return { adopts, warning: 'Nothing shows that the patient is the one of earlier imports, and nothing denies it.' };
}
