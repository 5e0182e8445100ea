import type { Instant } from '@carethread/contracts';
import type { Entry } from '../entry';
import type { ReadContext } from '../reader';
import type { Coded } from '../records';
import type { Segment, Value } from './segment';
import type { Clock } from './time';

/** What the segments of one message are read in the light of. */
export interface Scene {
  context: ReadContext;
  clock: Clock;
  /** MSH-9: `ORU` and `R01`. */
  type: string;
  event: string;
  /** When it was written down, if the message says. */
  at?: Instant;
}

const LOINC_CODE = /^\d{1,6}-\d$/;
const WORDS = /\p{L}{3}|\p{Script=Han}/u;

/** A CE, CWE or CNE field. Senders also put a bare name there, or run the name on into the coding system. */
export function codedIn(value: Value, description?: string): Coded {
  const parts = value.components;
  const codings = [0, 3].flatMap((start) => {
    const [code, display, system] = parts.slice(start, start + 3).map((part) => part || undefined);
    if (!code && !display) return [];
    const isLoinc = LOINC_CODE.test(code ?? '') && (!system || /[\s:]/.test(system));
    return [{ code, display: display ?? (WORDS.test(code ?? '') ? code : undefined), system: isLoinc ? 'LN' : system }];
  });
  const named = codings.some(({ display }) => display);
  return { codings, text: named ? undefined : parts[8] || description || undefined };
}

export const isEmpty = ({ text, codings }: Coded): boolean => !text && codings.length === 0;

export const nameOf = ({ text, codings }: Coded): string =>
  text ?? codings.find(({ display }) => display)?.display ?? codings[0]?.code ?? '';

/** `#` divides a `ref`, so that withdrawing its start withdraws all that is under it. */
export const refOf = (...parts: (string | undefined)[]): string =>
  parts.map((part) => (part ?? '').replaceAll('#', '%23').slice(0, 100)).join('#');

export const keyOf = (coded: Coded): string => (coded.codings[0]?.code ?? nameOf(coded)).toLowerCase();

export const skipped = ({ place }: Segment, reason: string): Entry[] => [{ type: 'skipped', place, reason }];

/** Cuts segments into runs, each starting at one that `opens`. The first run may start at any. */
export function runsOf(segments: Segment[], opens: (segment: Segment, run: Segment[]) => boolean): Segment[][] {
  const runs: Segment[][] = [];
  for (const segment of segments) {
    const run = runs.at(-1);
    if (!run || opens(segment, run)) runs.push([segment]);
    else run.push(segment);
  }
  return runs;
}

export const named = (segments: Segment[], name: string): Segment | undefined =>
  segments.find((segment) => segment.name === name);
