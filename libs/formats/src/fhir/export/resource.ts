import type { Instant } from '@carethread/contracts';
import { v5 } from 'uuid';
import { tidy } from '../../records';
import { OWN } from '../systems';

export type Resource = { resourceType: string; id: string } & Record<string, unknown>;

/** Whose export it is, and when it was made. */
export interface Occasion {
  /** The Patient resource's id, which every other id is derived from. */
  patientId: string;
  at: Instant;
}

const NAMESPACE = 'b0c1f3de-5a27-4f0b-8a53-7d9e41c6a2f8';
const TERMINOLOGY = 'http://terminology.hl7.org/CodeSystem';
const LONGEST_TEXT = 2_000;

/** The same in every export, so that a receiver can tell what it already has. */
export const idOf = (...parts: string[]): string => v5(Buffer.from(JSON.stringify(parts)), NAMESPACE);

export const referenceTo = (id: string) => ({ reference: `urn:uuid:${id}` });

/** FHIR has no empty strings and no empty lists. */
export const plain = (text: string | undefined): string | undefined => tidy(text, LONGEST_TEXT).trim() || undefined;
export const some = <Item>(items: Item[]): Item[] | undefined => (items.length > 0 ? items : undefined);

export const codeIn = (system: string, code: string) => ({ system, code: plain(code) });
export const hl7Concept = (system: string, code: string) => ({ coding: [codeIn(`${TERMINOLOGY}/${system}`, code)] });

/** On whose word these resources stand, and the caller's ids of what they came from. */
export function provenanceOf(
  targets: string[],
  authorities: string[],
  sourceIds: string[],
  { at }: Occasion,
): Resource {
  return {
    resourceType: 'Provenance',
    id: idOf('provenance', ...targets),
    target: targets.map(referenceTo),
    recorded: at,
    agent: [
      { type: hl7Concept('provenance-participant-type', 'assembler'), who: { display: 'Carethread' } },
      ...[...new Set(authorities)].map((authority) => ({
        type: hl7Concept('provenance-participant-type', 'informant'),
        who: { display: plain(authority) ?? 'unknown' },
      })),
    ],
    entity: some(
      [...new Set(sourceIds)].map((id) => ({
        role: 'source',
        what: { identifier: { system: OWN.source, value: plain(id) } },
      })),
    ),
  };
}
