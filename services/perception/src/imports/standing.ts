// Which version of each item stands, given all that the subject's imports have said of it.
import type { ImportClaim } from '@carethread/store';

interface Item {
  current?: ImportClaim;
  seen: Set<string>;
}

/** A ref and those that it is a part of: `a`, `a#b`, `a#b#c`. */
const lineageOf = (ref: string): string[] => ref.split('#').map((_, end, parts) => parts.slice(0, end + 1).join('#'));

/** A file that comes again says nothing new, whatever has happened since. */
function withoutReplays(claims: readonly ImportClaim[]): ImportClaim[] {
  const firstImports = new Map<string, string>();
  return claims.filter(({ file, ref, importId }) => {
    const key = `${file} ${ref}`;
    if (!firstImports.has(key)) firstImports.set(key, importId);
    return firstImports.get(key) === importId;
  });
}

/** An overlapping export repeats old versions, and files arrive out of order. */
const prevails = ({ version = '', at }: ImportClaim, { current, seen }: Item): boolean =>
  !seen.has(version) && !(current?.at && at && at < current.at);

/** The versions that stand after these claims, which are in their order of arrival. */
export function standing(claims: readonly ImportClaim[]): Set<string> {
  const items = new Map<string, Item>();
  const parts = new Map<string, Item[]>();
  const withdrawnBy = new Map<string, string>();
  /** Withdrawals that have overtaken what they withdraw. */
  const early = new Set<string>();

  for (const claim of withoutReplays(claims)) {
    const { ref, importId, version } = claim;
    if (version === undefined) {
      withdrawnBy.set(ref, importId);
      if (!parts.has(ref)) early.add(ref);
      for (const item of parts.get(ref) ?? []) item.current = undefined;
      continue;
    }
    const lineage = lineageOf(ref);
    const known = items.get(ref);
    const item: Item = known ?? { seen: new Set() };
    if (!known) {
      items.set(ref, item);
      for (const whole of lineage) parts.set(whole, [...(parts.get(whole) ?? []), item]);
    }
    // A file that withdraws an item and then gives it afresh means the fresh one.
    const reissued = lineage.filter((whole) => withdrawnBy.get(whole) === importId);
    for (const whole of reissued) early.delete(whole);
    const overtaken = !known && lineage.some((whole) => early.has(whole));
    if ((reissued.length > 0 && !item.current) || (!overtaken && prevails(claim, item))) item.current = claim;
    item.seen.add(version);
  }
  return new Set([...items.values()].flatMap(({ current }) => current?.version ?? []));
}

export interface Shift {
  /** Claimed for the first time, whether or not they stand. */
  fresh: string[];
  /** They stood, and no longer do. */
  fallen: string[];
  /** Fresh, and already replaced or withdrawn. They are kept, since an undo may bring them to stand. */
  stale: string[];
  restored: string[];
  /** No import claims them any more. */
  gone: string[];
}

const versionsIn = (claims: readonly ImportClaim[]) => new Set(claims.flatMap(({ version }) => version ?? []));

/** What a change in the claims means for their versions. */
export function shiftBetween(before: readonly ImportClaim[], after: readonly ImportClaim[]): Shift {
  const [stood, stands] = [standing(before), standing(after)];
  const [earlier, later] = [versionsIn(before), versionsIn(after)];
  const fresh = [...later].filter((id) => !earlier.has(id));
  const kept = [...later].filter((id) => earlier.has(id));
  return {
    fresh,
    fallen: kept.filter((id) => stood.has(id) && !stands.has(id)),
    stale: fresh.filter((id) => !stands.has(id)),
    restored: kept.filter((id) => !stood.has(id) && stands.has(id)),
    gone: [...earlier].filter((id) => !later.has(id)),
  };
}
