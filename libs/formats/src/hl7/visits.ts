import type { Entry } from '../entry';
import { careEntries, type Coded } from '../records';
import { codedIn, isEmpty, named, refOf, type Scene, skipped } from './scene';
import type { Segment } from './segment';
import { CODES, wordingFor } from './tables';

const firstCoded = (...places: [Segment | undefined, number][]): Coded | undefined =>
  places.flatMap(([segment, at]) => (segment ? codedIn(segment.field(at)) : [])).find((code) => !isEmpty(code));

/** Most messages carry a PV1 as context. Only an admission, a registration or a discharge is news of a visit. */
export function visitIn(pv1: Segment, scene: Scene, segments: Segment[]): Entry[] {
  const from = scene.clock.read(pv1.get(44)) ?? scene.at;
  const ref = refOf('visit', pv1.get(19) || from);
  if (CODES.cancelledVisitEvents.has(scene.event)) return [{ type: 'withdrawal', ref }];
  if (!CODES.visitEvents.has(scene.event)) return [];
  const { visits } = wordingFor(scene.context.locale);
  const code = { text: visits[pv1.code(2).charAt(0)] ?? visits.other, codings: [] };
  const reason = firstCoded([named(segments, 'PV2'), 3]);
  const to = scene.clock.read(pv1.get(45));
  return careEntries(
    { place: pv1.place, ref, code, reason, at: scene.at, from, to, kind: 'encounter', status: 'done' },
    scene.context,
  );
}

/** SCH-11 up to 2.4, TQ1 from 2.5, or any of the resources. Many senders miscount SCH's fields, so its neighbours are tried. */
function startOf(sch: Segment, { clock }: Scene, segments: Segment[]) {
  const resources = Object.entries({ TQ1: 7, AIS: 4, AIG: 8, AIL: 6, AIP: 6 });
  return clock.first(
    sch.get(11, 4),
    ...resources.map(([name, at]) => named(segments, name)?.get(at)),
    ...[10, 12, 9, 13].map((at) => sch.get(at, 4)),
  );
}

export function appointmentIn(sch: Segment, scene: Scene, segments: Segment[]): Entry[] {
  const from = startOf(sch, scene, segments);
  const ref = refOf('appointment', sch.get(2) || sch.get(1) || from);
  const standing = sch.code(25);
  if (scene.event === 'S17' || standing === 'DELETED') return [{ type: 'withdrawal', ref }];
  const isOff = ['S15', 'S16', 'S26'].includes(scene.event) || /^(?:CANCEL|DC|DISCONT|NO.?SHOW)/.test(standing);
  if (!from) return isOff ? [{ type: 'withdrawal', ref }] : skipped(sch, 'the appointment has no time');
  const service = firstCoded([named(segments, 'AIS'), 3]);
  const reason = firstCoded([sch, 7], [sch, 6]);
  const code = service ?? reason ?? { text: wordingFor(scene.context.locale).appointment, codings: [] };
  const status = isOff ? 'not-done' : standing.startsWith('COMPLETE') ? 'done' : 'planned';
  return careEntries(
    { place: sch.place, ref, code, reason: service && reason, at: scene.at, from, kind: 'appointment', status },
    scene.context,
  );
}
