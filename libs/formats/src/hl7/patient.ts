import { callerId } from '@carethread/contracts';
import type { Identifier, MergeEntry, PatientEntry } from '../entry';
import type { Segment, Value } from './segment';
import { CODES } from './tables';
import { dateOf } from './time';

const MOST_IDENTIFIERS = 20;
const SEXES = new Map<string, PatientEntry['sex']>([
  ['F', 'female'],
  ['M', 'male'],
  ['O', 'other'],
  ['A', 'other'],
]);

/** A CX field. An authority that is given by name and by OID makes two identifiers, as other systems know it by either. */
function identifiersIn(cx: Value, sender: string): Identifier[] {
  const value = cx.component(1);
  const [name = '', universal = ''] = cx.within(4).components;
  const isPrivate =
    CODES.notPatientIdentifiers.has(cx.component(5).toUpperCase()) ||
    [name, universal].some((authority) => CODES.notPatientAuthorities.has(authority.toUpperCase()));
  // Zeros stand in for a number that is not known, and so are shared by many patients.
  if (isPrivate || /^[0\s-]*$/.test(value)) return [];
  const oid = /^[012](?:\.\d+){2,}$/.test(universal) ? `urn:oid:${universal}` : undefined;
  return [name || (oid ? '' : universal || sender), oid ?? '']
    .filter((authority) => callerId.safeParse(authority).success && callerId.safeParse(value).success)
    .map((authority) => ({ authority, value }));
}

function identifiersAt(segment: Segment, positions: number[], header: Segment): Identifier[] {
  const sender = header.get(4) || header.get(4, 2) || header.get(3) || 'local';
  const all = positions
    .flatMap((at) => segment.all(at).slice(0, MOST_IDENTIFIERS))
    .flatMap((cx) => identifiersIn(cx, sender));
  return [...new Map(all.map((one) => [JSON.stringify(one), one])).values()].slice(0, MOST_IDENTIFIERS);
}

export function patientIn(pid: Segment, header: Segment): PatientEntry {
  const [identifiers = []] = [3, 2, 4].map((at) => identifiersAt(pid, [at], header)).filter(({ length }) => length > 0);
  const [first] = identifiers;
  return {
    type: 'patient',
    key: first ? `${first.authority}|${first.value}` : pid.place,
    identifiers,
    birthDate: dateOf(pid.get(7)),
    sex: SEXES.get(pid.code(8).charAt(0)),
  };
}

export function mergeIn(mrg: Segment, survivor: Identifier[], header: Segment): MergeEntry | undefined {
  const merged = identifiersAt(mrg, [1, 4], header);
  return merged.length > 0 && survivor.length > 0 ? { type: 'merge', survivor, merged } : undefined;
}
