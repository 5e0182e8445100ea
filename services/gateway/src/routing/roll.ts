import { callerId } from '@carethread/contracts';
import { UnreadableFileError } from '@carethread/formats';
import type { Entry, Identifier, MergeEntry, PatientEntry } from '@carethread/formats';
import type { Patient } from './parcel';

export const MOST_PATIENTS = 100_000;
export const MOST_ENTRIES = 200_000;
const MOST_IDENTIFIERS = 50;

export const nameOf = ({ authority, value }: Identifier): string => JSON.stringify([authority, value]).toLowerCase();

/** Each once, and only those that a subject could hold. They are copied, so as not to keep their file's text alive. */
export function distinct(identifiers: Identifier[]): Identifier[] {
  const valid = identifiers.filter((one) =>
    [one.authority, one.value].every((part) => callerId.safeParse(part).success),
  );
  return structuredClone([...new Map(valid.map((one) => [nameOf(one), one])).values()].slice(0, MOST_IDENTIFIERS));
}

const overlap = (a: Identifier[], b: Identifier[]) => a.some((one) => b.some((other) => nameOf(one) === nameOf(other)));

/** The patients of a file, numbered as they first come up, which is the same on every reading of it. */
export class Roll {
  readonly patients: (Patient & { entries: number })[] = [];
  readonly merges: MergeEntry[] = [];
  /** Entries that are about nobody in particular. */
  readonly strays = { count: 0, warnings: [] as string[] };
  private readonly byKey = new Map<string, number>();
  private current?: number;

  /** A file of an archive is not about the last patient of the file before it. */
  readonly startPart = (): void => {
    this.current = undefined;
  };

  /** The number of the patient whose content the entry is. */
  take(entry: Entry): number | undefined {
    const patient = this.patients[this.current ?? -1];
    if (entry.type === 'patient') this.current = this.numberOf(entry);
    else if (entry.type === 'merge')
      this.merges.push({ ...entry, survivor: distinct(entry.survivor), merged: distinct(entry.merged) });
    else if (!patient) this.stray(entry);
    else if (++patient.entries > MOST_ENTRIES)
      throw new UnreadableFileError(
        `One patient has over ${MOST_ENTRIES} entries. Import that patient's file to their subject.`,
      );
    else return this.current;
    if (this.patients.length + this.merges.length > MOST_PATIENTS)
      throw new UnreadableFileError(`The file has over ${MOST_PATIENTS} patients and merges. Split it.`);
    return undefined;
  }

  private numberOf({ key, identifiers, birthDate, sex }: PatientEntry): number {
    const number = this.byKey.get(key) ?? -1;
    const known = this.patients[number];
    // Two bundles of one archive may each have a "Patient/1".
    const isOther =
      known && known.identifiers.length > 0 && identifiers.length > 0 && !overlap(known.identifiers, identifiers);
    if (!known || isOther) {
      this.byKey.set(structuredClone(key), this.patients.length);
      return this.patients.push({ identifiers: distinct(identifiers), birthDate, sex, entries: 0 }) - 1;
    }
    if (identifiers.length > 0) known.identifiers = distinct([...known.identifiers, ...identifiers]);
    known.birthDate ??= birthDate;
    known.sex ??= sex;
    return number;
  }

  private stray(entry: Entry): void {
    if (entry.type !== 'warning') this.strays.count += entry.type === 'skipped' ? (entry.count ?? 1) : 1;
    if (this.strays.warnings.length >= 20) return;
    const text =
      entry.type === 'warning'
        ? entry.text
        : entry.type === 'skipped'
          ? `${entry.place}: ${entry.reason}`
          : 'Some entries name no patient, and were skipped.';
    if (!this.strays.warnings.includes(text)) this.strays.warnings.push(text);
  }
}
