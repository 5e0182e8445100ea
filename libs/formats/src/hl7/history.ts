// Allergies, diagnoses and procedures: the segments that each stand by themselves.
import type { Entry } from '../entry';
import { allergyEntries, careEntries, type Coded, problemEntries } from '../records';
import { codedIn, isEmpty, keyOf, refOf, type Scene, skipped } from './scene';
import type { Segment } from './segment';

/** Table 0127, and the words that senders write instead. */
const ALLERGEN_TYPE = /^(?:[A-Z]{2}|DRUG|FOOD|MISC|ENV\w*|OTHER)?$/;

const withdrawal = (kind: string, code: Coded): Entry[] => [{ type: 'withdrawal', ref: refOf(kind, keyOf(code)) }];

/** Every ADT message repeats the patient's lists. Each repeat is a sighting of its own, and a deletion takes them all. */
const itemOf = (kind: string, code: Coded, { place }: Segment, { at }: Scene) => ({
  place,
  code,
  at,
  ref: refOf(kind, keyOf(code), at),
});

/** AL1 and IAM share their first five fields. */
export function allergyIn(segment: Segment, scene: Scene): Entry[] {
  const shifted = segment.field(3).raw.trim() === '' && !ALLERGEN_TYPE.test(segment.code(2));
  const code = codedIn(segment.field(shifted ? 2 : 3));
  if (isEmpty(code)) return skipped(segment, 'it names no allergen');
  const isIam = segment.name === 'IAM';
  const standing = isIam ? segment.code(17) : '';
  if (isIam && (segment.code(6) === 'D' || standing === 'E')) return withdrawal('allergy', code);
  const from = scene.clock.first(...(isIam ? [segment.get(11), segment.get(13)] : [segment.get(6)]));
  const reactions = segment
    .all(5)
    .map((value) => codedIn(value))
    .filter((reaction) => !isEmpty(reaction));
  const status = standing === 'I' ? 'inactive' : 'active';
  return allergyEntries({ ...itemOf('allergy', code, segment, scene), from, status, reactions }, scene.context);
}

export function diagnosisIn(dg1: Segment, scene: Scene): Entry[] {
  const shifted = dg1.get(3) === '' && dg1.get(3, 2) === '' && dg1.get(4) === '' && dg1.get(2, 2) !== '';
  const code = codedIn(dg1.field(shifted ? 2 : 3), dg1.field(4).components.filter(Boolean).join(' '));
  if (isEmpty(code)) return skipped(dg1, 'it names no diagnosis');
  if (dg1.code(21) === 'D') return withdrawal('problem', code);
  // Up to 2.2 the coding system is a field of its own.
  const codings = code.codings.map((coding) => ({ ...coding, system: coding.system ?? (dg1.get(2) || undefined) }));
  const item = itemOf('problem', { ...code, codings }, dg1, scene);
  return problemEntries({ ...item, from: scene.clock.read(dg1.get(5)), status: 'active' }, scene.context);
}

export function problemIn(prb: Segment, scene: Scene): Entry[] {
  const code = codedIn(prb.field(3));
  if (isEmpty(code)) return skipped(prb, 'it names no problem');
  if (prb.code(1) === 'DE') return withdrawal('problem', code);
  const to = scene.clock.read(prb.get(9));
  const standing = `${prb.field(13).text} ${prb.field(14).text}`;
  const status = /refuted|ruled.out/i.test(standing)
    ? 'refuted'
    : to || /resolved|inactive/i.test(standing)
      ? 'resolved'
      : /suspect|provisional|unconfirmed|differential/i.test(standing)
        ? 'uncertain'
        : 'active';
  const from = scene.clock.first(prb.get(16), prb.get(7));
  return problemEntries({ ...itemOf('problem', code, prb, scene), from, to, status }, scene.context);
}

export function procedureIn(pr1: Segment, scene: Scene): Entry[] {
  const code = codedIn(pr1.field(3), pr1.field(4).text);
  if (isEmpty(code)) return skipped(pr1, 'it names no procedure');
  const from = scene.clock.read(pr1.get(5));
  const ref = refOf('procedure', keyOf(code), from);
  if (pr1.code(20) === 'D') return [{ type: 'withdrawal', ref }];
  return careEntries(
    { place: pr1.place, ref, code, at: from ?? scene.at, from, kind: 'procedure', status: 'done' },
    scene.context,
  );
}
