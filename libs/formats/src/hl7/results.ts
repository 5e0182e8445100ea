// The OBX segments of one order, or of a message that has none.
import type { Instant } from '@carethread/contracts';
import type { Entry } from '../entry';
import { remarkEntry } from '../notes/remark';
import { resultEntries } from '../records';
import { documentsIn, isDocument } from './documents';
import { measuredIn, statusOf, timeTextOf, valueOf } from './observation';
import { codedIn, isEmpty, keyOf, named, nameOf, refOf, runsOf, type Scene, skipped } from './scene';
import type { Segment } from './segment';
import { wordingFor } from './tables';

/** Table 0085: posted in error, deleted, could not be obtained. */
const WITHDRAWN = ['W', 'D', 'X'];

interface Order {
  number?: string;
  collectedAt?: Instant;
  reportedAt?: Instant;
  specimen?: string;
  status: string;
}

function orderIn(segments: Segment[], { clock }: Scene): Order {
  const [orc, obr, spm] = ['ORC', 'OBR', 'SPM'].map((name) => named(segments, name));
  const specimens = [spm?.field(4), obr?.field(15).within(1), obr?.field(4)];
  return {
    number: obr?.get(3) || orc?.get(3) || obr?.get(2) || orc?.get(2) || undefined,
    collectedAt: clock.first(obr?.get(7), spm?.get(17)),
    reportedAt: clock.first(obr?.get(22)),
    specimen: specimens.map((value) => value && nameOf(codedIn(value))).find(Boolean),
    status: obr?.code(25) ?? '',
  };
}

const testOf = (obx: Segment) => refOf(keyOf(codedIn(obx.field(3))), obx.get(4));

/**
 * A result is its order, its test and its specimen's time, since a correction often has a new OBX-14. Where one order
 * holds a series, as a monitor's does, each value has only its own time to tell it from the next.
 */
function identify(observations: Segment[], order: Order, { clock, at }: Scene): Map<Segment, string> {
  const tests = new Map<string, number>();
  for (const obx of observations) tests.set(testOf(obx), (tests.get(testOf(obx)) ?? 0) + 1);
  const seen = new Map<string, number>();
  return new Map(
    observations.map((obx) => {
      const own = clock.read(timeTextOf(obx));
      const inSeries = !order.number || tests.get(testOf(obx)) !== 1 || obx.code(3, 3) === 'MDC';
      const time = inSeries ? (own ?? order.collectedAt ?? at) : order.collectedAt;
      const ref = `${refOf('result', order.number)}#${testOf(obx)}#${time ?? ''}`;
      seen.set(ref, (seen.get(ref) ?? 0) + 1);
      return [obx, seen.get(ref) === 1 ? ref : `${ref}~${seen.get(ref)}`];
    }),
  );
}

function resultIn(obx: Segment, ref: string, order: Order, scene: Scene): Entry[] {
  const status = statusOf(obx);
  if (WITHDRAWN.includes(status) || order.status === 'X') {
    const withdrawal: Entry = { type: 'withdrawal', ref: ref.replace(/#$/, '') };
    return status === 'X' ? [withdrawal, ...skipped(obx, 'the result could not be obtained')] : [withdrawal];
  }
  const code = measuredIn(obx);
  const value = valueOf(obx);
  if (isEmpty(code)) return skipped(obx, 'it names no test');
  if (value.value === '' || status === 'I')
    return skipped(obx, status === 'I' ? 'the result is pending' : 'it has no value');
  const from = scene.clock.read(timeTextOf(obx)) ?? order.collectedAt ?? order.reportedAt ?? scene.at;
  const corrects = status === 'C' || order.status === 'C';
  return resultEntries(
    { place: obx.place, ref, code, at: scene.at, from, specimen: order.specimen, corrects, ...value },
    scene.context,
  );
}

/** A laboratory's comments are mostly stock text about diseases that the patient need not have, so they state no facts. */
function commentsIn(segments: Segment[], refs: Map<Segment, string>, order: Order, scene: Scene): Entry[] {
  return runsOf(segments, ({ name }) => name !== 'NTE').flatMap(([owner, ...notes]) => {
    const text = notes
      .flatMap((nte) => nte.all(3).map((value) => value.text))
      .join(' ')
      .trim();
    if (!owner || !text || !['OBR', 'OBX'].includes(owner.name)) return [];
    if (owner.name === 'OBX' && WITHDRAWN.includes(statusOf(owner))) return [];
    const ref = `${refs.get(owner) ?? refOf('result', order.number, order.collectedAt ?? scene.at)}#comment`;
    return remarkEntry(wordingFor(scene.context.locale).comment + text, scene.at ?? scene.context.now, ref);
  });
}

export async function resultsIn(segments: Segment[], scene: Scene): Promise<Entry[]> {
  const order = orderIn(segments, scene);
  const all = segments.filter(({ name }) => name === 'OBX');
  if (order.status === 'X' && order.number) return [{ type: 'withdrawal', ref: refOf('result', order.number) }];
  const runs = runsOf(all, (obx, [first = obx]) => obx.code(2) !== first.code(2) || obx.get(3) !== first.get(3));
  const documents = new Set(runs.filter((run) => isDocument(run, scene)));
  const observations = runs.filter((run) => !documents.has(run)).flat();
  const refs = identify(observations, order, scene);
  const txa = named(segments, 'TXA');
  const at = scene.clock.first(txa?.get(4), txa?.get(6)) ?? order.collectedAt ?? scene.at ?? scene.context.now;
  const ref = txa?.get(12) ? refOf('document', txa.get(12)) : refOf('result', order.number, 'report', at);
  const standing = [...documents].flat().filter((obx) => !WITHDRAWN.includes(statusOf(obx)));
  return [
    ...[...refs].flatMap(([obx, own]) => resultIn(obx, own, order, scene)),
    ...commentsIn(segments, refs, order, scene),
    ...(documents.size > 0 && standing.length === 0 ? [{ type: 'withdrawal' as const, ref }] : []),
    ...(await documentsIn(standing, { at, ref }, scene)),
  ];
}
