import type { Episode, ForgetClaim, Statement } from '@carethread/contracts';
import { mentionsAny } from './cues';
import { cut, namesOf } from './cutting';
import type { Draft } from './draft';
import { entitiesOf } from './episode';
import { keyOf } from './keys';
import { unmerge } from './unmerge';

/** Erases episodes, or only the named statements of those that hold one. Returns the statements that went. */
export function forget(draft: Draft, { episodeIds, statementIds = [] }: Omit<ForgetClaim, 'kind'>): Statement[] {
  const named = new Set(statementIds);
  const holders = statementIds.flatMap((id) => draft.episodeOfStatement(id)?.id ?? []);
  // Named statements that are all gone already mean a replay, which must not widen into erasing their episodes.
  if (named.size > 0 && holders.length === 0) return [];

  const gone = [...new Set([...episodeIds, ...holders])].flatMap((id) => {
    const episode = draft.episode(id);
    if (!episode) return [];
    const chosen = episode.statements.filter((statement) => named.has(statement.id));
    return remove(draft, episode, chosen.length > 0 ? chosen : episode.statements);
  });
  eraseEchoes(draft, gone);
  dropDanglingLinks(draft);
  return gone;
}

function remove(draft: Draft, found: Episode, gone: readonly Statement[]): readonly Statement[] {
  const episode = unmerge(draft, found);
  draft.erase(episode.id);
  draft.forgottenEpisodeIds.add(episode.id);
  for (const statement of episode.statements) {
    const key = keyOf(statement);
    if (key) draft.touched.add(key);
    if (!gone.includes(statement)) continue;
    if (key) draft.forgottenKeys.add(key);
    draft.forgottenStatementIds.add(statement.id);
  }
  const staying = episode.statements.filter((statement) => !gone.includes(statement));
  if (staying.length === 0) return gone;

  // What the caller said about the whole text may name the part that goes.
  const entities = entitiesOf(staying);
  const reasoning =
    episode.given?.reasoning === undefined ? episode.reasoning : 'It is what is left after a part was forgotten.';
  draft.put({
    ...episode,
    reasoning,
    given: episode.given && { ...episode.given, reasoning: undefined },
    ...cut(episode.text, gone, staying),
    retracted: episode.retracted.filter((id) => staying.some((statement) => statement.id === id)),
    fingerprint: { ...episode.fingerprint, entities: [...new Set(entities)].sort() },
  });
  return gone;
}

/** The assistant repeats what it is told, so its turns about the same thing go too. */
function eraseEchoes(draft: Draft, gone: readonly Statement[]): void {
  const names = gone.flatMap(namesOf);
  if (names.length === 0) return;
  for (const { id } of draft.all()) {
    const episode = draft.episode(id);
    if (episode?.speaker.role !== 'assistant' || episode.given || !mentionsAny(episode.text, names)) continue;
    remove(draft, episode, episode.statements);
  }
}

export function dropDanglingLinks(draft: Draft): void {
  for (const memory of draft.all()) {
    const links = memory.links.filter(({ to }) => draft.get(to) !== undefined);
    if (links.length < memory.links.length) draft.put({ ...memory, links });
  }
}
