// What FHIR, C-CDA and HL7 v2 have in common: each reader makes these, and this folder makes entries of them.
import type { Instant, Quantity, ReadingClaim } from '@carethread/contracts';

export interface Coding {
  /** As the format names it: a URI, an OID or an HL7 v2 abbreviation. */
  system?: string;
  code?: string;
  display?: string;
}

/** One thing, in every way that the record names it. */
export interface Coded {
  text?: string;
  codings: Coding[];
}

export interface Item {
  /** Where it stands in the file, to name it if it is skipped. */
  place: string;
  ref?: string;
  code: Coded;
  /** When it was written down. */
  at?: Instant;
  /** When it began, or took place. */
  from?: Instant;
  to?: Instant;
}

/** "No known allergies" is recognised by its code or its words. */
export interface AllergyItem extends Item {
  status: 'active' | 'inactive' | 'refuted';
  reactions?: Coded[];
}

export interface Schedule {
  times: number;
  period: number;
  /** UCUM: `h`, `d`, `wk` or `mo`. */
  unit: string;
}

export interface MedicationItem extends Item {
  /** `given` is one administration, and `not-taken` a denial. */
  status: 'active' | 'stopped' | 'not-taken' | 'planned' | 'given';
  /** The directions in words. */
  sig?: string;
  /** A strength, or a count such as 2 tablets. A bare count has the unit ''. */
  dose?: Quantity;
  schedule?: Schedule;
  asNeeded?: boolean;
  reason?: Coded;
}

export interface ProblemItem extends Item {
  /** `noted` is a finding that is only history. */
  status: 'active' | 'resolved' | 'refuted' | 'uncertain' | 'noted';
}

export interface CareItem extends Item {
  kind: 'procedure' | 'immunization' | 'encounter' | 'appointment';
  status: 'done' | 'not-done' | 'planned';
  reason?: Coded;
}

export interface AimItem extends Item {
  kind: 'goal' | 'constraint' | 'preference';
  ended?: boolean;
  topic?: string;
  avoids?: string[];
  target?: Quantity & { metric: string };
}

/** A number, or words. Words that are a number ("<5", "120/80 mmHg") are read as one. */
export interface ResultItem extends Item, Pick<ReadingClaim, 'comparator' | 'context'> {
  value: number | string;
  unit?: string;
  /** Another spelling of the unit, tried when `unit` is not known. */
  unitText?: string;
  /** The specimen's or the panel's name, which tells urine from blood. */
  specimen?: string;
  corrects?: boolean;
}
