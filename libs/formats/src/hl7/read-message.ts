import type { Entry } from '../entry';
import { noteEntries } from '../notes/note-entries';
import type { ReadContext } from '../reader';
import { reconciled } from '../records';
import { requireWhole } from './completeness';
import { allergyIn, diagnosisIn, problemIn, procedureIn } from './history';
import { type Message, refusal } from './messages';
import { mergeIn, patientIn } from './patient';
import { PHARMACY_SEGMENTS, pharmacyIn } from './pharmacy';
import { resultsIn } from './results';
import { named, refOf, runsOf, type Scene, skipped } from './scene';
import type { Segment } from './segment';
import { CODES } from './tables';
import { Clock } from './time';
import { appointmentIn, visitIn } from './visits';

/** Segments are read by their names, wherever they stand, since few senders keep to a message's grammar. */
const READERS: Record<string, (segment: Segment, scene: Scene, segments: Segment[]) => Entry[]> = {
  AL1: allergyIn,
  IAM: allergyIn,
  DG1: diagnosisIn,
  PRB: problemIn,
  PR1: procedureIn,
  PV1: visitIn,
  SCH: appointmentIn,
};
const OF_ORDERS = new Set(['OBR', 'OBX', 'NTE', ...PHARMACY_SEGMENTS]);

function sceneOf({ header, segments }: Message, context: ReadContext): Scene {
  // Many senders drop or add one of the empty fields before MSH-9.
  const position = [9, 8, 10, 7].find((at) => /^[A-Z][A-Z\d]{2}(?:_[A-Z]\d\d)?$/.test(header.code(at)));
  if (!position) throw refusal(header.line, 'MSH-9 names no message type');
  const [type = '', joined] = header.code(position).split('_');
  const evn = named(segments, 'EVN');
  const sentAt = [7, 6, 8].map((at) => header.get(at)).find((text) => /^\d{4}-?\d\d-?\d\d/.test(text)) ?? '';
  const clock = new Clock(sentAt, context.timeZone);
  const event = header.code(position, 2) || joined || (evn?.code(1) ?? '');
  return { context, clock, type, event, at: clock.first(sentAt, evn?.get(2)) };
}

/** An order opens with an ORC, or without one where its main segment comes again. In OUL, the OBR is first. */
function opensOrder({ name }: Segment, run: Segment[]): boolean {
  if (name === 'ORC') return !(run[0]?.name === 'OBR' && run.length === 1);
  if (name === 'OBR') return run.some((earlier) => earlier.name === 'OBR' || earlier.name === 'OBX');
  return name !== 'RXA' && PHARMACY_SEGMENTS.includes(name) && named(run, name) !== undefined;
}

/** Comments on anything but a result are about this patient. */
function remarksIn(segments: Segment[], { at, context }: Scene): Entry[] {
  const lines = runsOf(segments, ({ name }) => name !== 'NTE')
    .filter(([owner]) => owner?.name !== 'OBR' && owner?.name !== 'OBX')
    .flatMap((run) => run.filter(({ name }) => name === 'NTE').flatMap((nte) => nte.all(3).map(({ text }) => text)));
  return noteEntries(lines.join('\n'), { at: at ?? context.now }, context);
}

/** T11 cancels the document in TXA-12, and T09 and T10 replace the one in TXA-13. */
function withdrawnDocument(txa: Segment | undefined, { event }: Scene): string | undefined {
  if (event === 'T11' || txa?.code(19) === 'CA') return txa?.get(12);
  return event === 'T09' || event === 'T10' ? txa?.get(13) : undefined;
}

async function* contentIn(segments: Segment[], scene: Scene): AsyncIterable<Entry> {
  const txa = named(segments, 'TXA');
  const withdrawn = withdrawnDocument(txa, scene);
  if (withdrawn) yield { type: 'withdrawal', ref: refOf('document', withdrawn) };
  if (withdrawn && withdrawn === txa?.get(12) && scene.event !== 'T10') return;
  // These look for their companions by name, which must stay cheap however long the message is.
  const companions = [...new Map(segments.toReversed().map((segment) => [segment.name, segment])).values()];
  for (const segment of segments) {
    const read = READERS[segment.name];
    if (read) yield* read(segment, scene, companions);
    else if (!OF_ORDERS.has(segment.name) && !CODES.unreported.has(segment.name))
      yield* skipped(segment, `${segment.name} segments are not read`);
  }
  for (const order of runsOf(segments, opensOrder)) {
    yield* pharmacyIn(order, scene);
    yield* await resultsIn(order, scene);
  }
  yield* remarksIn(segments, scene);
}

/** `followsPatient` is whether an earlier message of the file named one, to whom unnamed content would otherwise fall. */
export async function* entriesOfMessage(
  message: Message,
  context: ReadContext,
  followsPatient: boolean,
): AsyncIterable<Entry> {
  const { header, segments } = message;
  if (message.open && segments.length === 0) requireWhole(message, '');
  const scene = sceneOf(message, context);
  requireWhole(message, scene.type);
  if (!named(segments, 'PID') && (followsPatient || scene.type === 'ACK'))
    return yield* skipped(header, `the ${scene.type} message names no patient`);
  // What comes before the first PID, as an appointment's SCH does, is about that patient.
  for (const group of runsOf(segments, ({ name }, run) => name === 'PID' && named(run, 'PID') !== undefined)) {
    const pid = named(group, 'PID');
    const patient = pid && patientIn(pid, header);
    for (const mrg of CODES.mergeEvents.has(scene.event) ? group.filter(({ name }) => name === 'MRG') : []) {
      // The merge is first, as it may be what makes this patient the subject.
      const merge = mergeIn(mrg, patient?.identifiers ?? [], header);
      yield* merge ? [merge] : skipped(mrg, 'a merge needs the identifiers of both patients');
    }
    if (patient) yield patient;
    yield* reconciled(contentIn(group, scene));
  }
}
