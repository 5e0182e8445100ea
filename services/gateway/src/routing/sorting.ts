// Sorts a file into parcels. It is read through once before anything is stored, so a bad file leaves nothing behind.
import { buffer } from 'node:stream/consumers';
import { readFile, UnreadableFileError } from '@carethread/formats';
import type { Entry, ReadContext, Source } from '@carethread/formats';
import { type Parcel, type Patient, sameSetting, type Sender, type Setting } from './parcel';
import { MOST_ENTRIES, nameOf, Roll } from './roll';

const ORIGINAL_BYTES = 2 ** 20;
const MATCHED_AT_ONCE = 200;

export interface Sorting {
  source: Source;
  /** For patients who have no subject. */
  context: ReadContext;
  backfill?: boolean;
  sender: Sender;
  signal?: AbortSignal;
}

export interface Survey {
  format: string;
  roll: Roll;
}

async function walk(
  { source, signal }: Sorting,
  context: ReadContext,
  visit?: (patient: number, entry: Entry) => void,
): Promise<Survey> {
  const roll = new Roll();
  const { format, entries } = await readFile(source, context, roll.startPart);
  for await (const entry of entries) {
    signal?.throwIfAborted();
    const patient = roll.take(entry);
    if (patient !== undefined) visit?.(patient, entry);
  }
  return { format, roll };
}

export async function surveyOf(sorting: Sorting): Promise<Survey> {
  const survey = await walk(sorting, sorting.context);
  if (survey.roll.patients.length + survey.roll.merges.length > 0) return survey;
  throw new UnreadableFileError('The file names no patient, so it cannot be routed. Import it to its subject.');
}

/** The end of the run of patients from `start` whose entries fit in memory together. */
function waveEnd({ patients }: Roll, start: number): number {
  let [end, entries] = [start, 0];
  while (end < patients.length && (entries += patients[end]?.entries ?? 0) <= MOST_ENTRIES) end++;
  return end;
}

/**
 * The merges and then the patients, leaving out the first `done`. Merges go first so that a record under a retired
 * identifier goes straight to its survivor. A patient's entries may lie anywhere, so each wave reads the whole file.
 */
export async function* parcelsOf(
  sorting: Sorting,
  { format, roll }: Survey,
  done: number,
  settingsOf: (patients: Patient[]) => Promise<(Setting | undefined)[]>,
): AsyncIterable<Parcel> {
  const { source, context, backfill, sender } = sorting;
  const fallback = { timeZone: context.timeZone, locale: context.locale };
  const frame = { format, filename: source.name, readAt: context.now, backfill, sender };
  const byIdentifier = new Map(
    roll.patients.flatMap((patient) => patient.identifiers.map((one) => [nameOf(one), patient])),
  );
  for (const merge of roll.merges.slice(done)) {
    const { birthDate, sex } = merge.survivor.map((one) => byIdentifier.get(nameOf(one))).find(Boolean) ?? {};
    yield {
      ...frame,
      identifiers: [...merge.survivor, ...merge.merged],
      birthDate,
      sex,
      merge,
      entries: [],
      setting: fallback,
    };
  }
  const isOwn = roll.patients.length === 1 && roll.strays.count === 0 && source.size <= ORIGINAL_BYTES;
  const original = isOwn ? (await buffer(source.bytes())).toString('base64') : undefined;
  for (let start = Math.max(0, done - roll.merges.length); start < roll.patients.length;) {
    const wave: Parcel[] = [];
    for (const patients = roll.patients.slice(start, waveEnd(roll, start)); wave.length < patients.length;) {
      const some = patients.slice(wave.length, wave.length + MATCHED_AT_ONCE);
      const settings = await settingsOf(some);
      wave.push(
        ...some.map((patient, at) => ({
          ...frame,
          ...patient,
          original,
          entries: [],
          setting: settings[at] ?? fallback,
        })),
      );
    }
    for (const setting of new Map(wave.map((parcel) => [JSON.stringify(parcel.setting), parcel.setting])).values()) {
      await walk(sorting, { ...context, ...setting }, (patient, entry) => {
        const parcel = wave[patient - start];
        // A copy, since a string cut from the file keeps all of its piece in memory.
        if (parcel && sameSetting(parcel.setting, setting)) parcel.entries.push(structuredClone(entry));
      });
    }
    start += wave.length;
    yield* wave;
  }
}
