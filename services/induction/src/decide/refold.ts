import type { Lexicon } from '@carethread/clinical';
import type { Fact, Link, Procedure } from '@carethread/contracts';
import type { Draft } from './draft';
import { type Effects, fold, type Folded, type Setting } from './fold';
import { kindOfKey, otherNamesFor, sameProcedure } from './keys';
import { standingAlone } from './unmerge';

type Derived = Fact | Procedure;

/** Folds every touched key again, and revises the facts and procedures that come out differently. */
export function refold(draft: Draft, setting: Setting): Effects {
  const effects: Effects = new Map();
  const done = new Set<string>();
  for (const key of draft.touched) {
    if (done.has(key)) continue;
    const family = familyOf(draft, key, setting.lexicon);
    for (const member of family) done.add(member);
    const folded = fold(draft, family, setting, effects);
    reconcile(
      draft,
      draft.derivedUnder(family),
      folded.map(({ memory }) => memory),
    );
    if (kindOfKey(key) === 'note' || kindOfKey(key) === 'procedure') mergeNotedEpisodes(draft, family, folded);
  }
  return effects;
}

export const foldAround = (draft: Draft, key: string, setting: Setting): Folded[] =>
  fold(draft, familyOf(draft, key, setting.lexicon), setting, new Map());

/** The key, and every key on record whose statements can bear on it. */
function familyOf(draft: Draft, key: string, lexicon: Lexicon): Set<string> {
  const kind = kindOfKey(key);
  if (kind === 'allergy' || kind === 'no-allergies') {
    return new Set([key, ...draft.keysOfKind('allergy'), ...draft.keysOfKind('no-allergies')]);
  }
  const kinOf = (member: string) =>
    kind === 'procedure'
      ? draft.keysOfKind(kind).filter((other) => sameProcedure(member, other))
      : otherNamesFor(member, lexicon).filter((other) => draft.hasKey(other));
  const family = new Set([key]);
  for (const member of family) for (const kin of kinOf(member)) family.add(kin);
  return family;
}

function reconcile(draft: Draft, before: readonly Derived[], after: readonly Derived[]): void {
  const earlier = new Map(before.map((memory) => [memory.id, memory]));
  const surviving = new Set(after.map(({ id }) => id));
  for (const { id, key, episodeIds } of before) {
    if (draft.forgottenKeys.has(key) || episodeIds.some((episodeId) => draft.forgottenEpisodeIds.has(episodeId)))
      draft.erase(id);
  }
  const vanished = before.filter(({ id, status }) => !surviving.has(id) && status !== 'retracted');
  // Late news of an earlier start, or a correction, gives the same period a new id.
  const heirOf = (old: Derived) =>
    after.find(
      ({ id, key, validFrom, validTo }) =>
        !earlier.has(id) &&
        key === old.key &&
        validFrom <= old.validFrom &&
        (validTo === null || validTo > old.validFrom),
    ) ??
    after.find(
      ({ id, episodeIds }) =>
        !earlier.has(id) && episodeIds.some((episodeId) => old.episodeIds.includes(episodeId)) && old.layer === 'L3',
    );
  const forebears = new Map(vanished.map((old) => [heirOf(old)?.id, old]));

  for (const memory of after) draft.put(inherit(draft, memory, earlier.get(memory.id) ?? forebears.get(memory.id)));
  for (const old of vanished) {
    if (!draft.get(old.id)) continue;
    const heir = heirOf(old);
    const links: Link[] = heir ? [{ type: 'corrected-by', to: heir.id }] : [];
    draft.put({ ...old, status: 'retracted', links });
  }
}

/** Pins, use, events and consolidation's links do not come from statements, so the fold cannot know them. */
function inherit(draft: Draft, memory: Derived, old: Derived | undefined): Derived {
  if (!old) return memory;
  const { pinned, lastUsedAt = memory.lastUsedAt, decayedAt } = old;
  const renewed = memory.evidence.some(({ stance, at }) => stance === 'supports' && at > (decayedAt ?? ''));
  const links = old.links.filter(
    ({ type, to }) => type !== 'superseded-by' && type !== 'corrected-by' && draft.get(to),
  );
  return {
    ...memory,
    pinned,
    lastUsedAt,
    decayedAt: renewed ? undefined : decayedAt,
    links: [...memory.links, ...links],
  };
}

/** A note holds all of its episode's words, as does a procedure given in fields, so the episode lives on in it. */
function mergeNotedEpisodes(draft: Draft, family: ReadonlySet<string>, folded: readonly Folded[]): void {
  const noteByStatement = new Map(folded.flatMap(({ memory, supports }) => supports.map(({ id }) => [id, memory.id])));
  for (const episode of draft.episodesUnder(family)) {
    if (!episode.statements.some(({ kind, foundBy }) => kind === 'note' || foundBy === 'caller')) continue;
    const to = episode.statements.map(({ id }) => noteByStatement.get(id)).find(Boolean);
    if (episode.links.find(({ type }) => type === 'merged-into')?.to === to) continue;
    const alone = standingAlone(episode);
    draft.put(to ? { ...alone, status: 'merged', links: [...alone.links, { type: 'merged-into', to }] } : alone);
  }
}
