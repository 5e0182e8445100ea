// What a resource is known by, so that its later versions replace it and nothing else does.
import type { Entry, RecordEntry } from '../entry';
import { topicOf } from '../records';
import type { Found } from './resources';

/** An id this long is random, as a UUID is. Shorter ones are counters or words, which every server uses afresh. */
const UNIQUE_ID_CHARS = 20;

export function refOf({ head: { resourceType, id, identifier = [] }, fullUrl }: Found): string | undefined {
  const business = identifier.find(({ system, value }) => system && value);
  const name = id ?? (business ? `${business.system}|${business.value}` : fullUrl?.replace(/^urn:uuid:/, ''));
  return name && `${resourceType}/${name}`;
}

function thingIn({ findings: [finding] }: RecordEntry): string | undefined {
  return finding?.kind === 'care' ? finding.care.key : finding && topicOf(finding);
}

/**
 * Keeps apart the items of different things that share a short id. A server that keeps versions may rename its item,
 * so there the patient's id, which is that server's too, tells one from another. A withdrawal still reaches them all.
 */
export function keptApart(entries: Entry[], { head: { id = '', meta } }: Found, patient: string | undefined): Entry[] {
  if (id.length >= UNIQUE_ID_CHARS) return entries;
  const isVersioned = meta?.versionId !== undefined || meta?.lastUpdated !== undefined;
  return entries.map((entry) => {
    if (entry.type !== 'record' || !entry.ref || entry.findings.length === 0) return entry;
    const scope = isVersioned ? patient : thingIn(entry);
    return scope ? { ...entry, ref: `${entry.ref}#${scope.replaceAll('#', '')}` } : entry;
  });
}
