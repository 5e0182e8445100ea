import type { Instant } from '@carethread/contracts';
import type { Entry } from '../entry';
import type { ReadContext } from '../reader';
import type { Reference } from './datatypes';
import type { Found } from './resources';

/** All that the reading of one resource depends on. */
export interface Reading {
  json: unknown;
  item: { place: string; ref?: string };
  context: ReadContext;
  resolve(reference: Reference | undefined): Found | undefined;
  /** The first of these that is a date. */
  time(...texts: (string | undefined)[]): Instant | undefined;
  /** The close of a period, whose last day FHIR includes. */
  end(text: string | undefined): Instant | undefined;
}

export type ResourceReader = (reading: Reading) => Entry[];
