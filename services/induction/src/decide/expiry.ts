// Erasures that nobody is asking for now: the end of a retention period, and an old erasure on restored data.
import type { Lexicon } from '@carethread/clinical';
import { isPattern } from '@carethread/contracts';
import type { Episode, Fact, Instant, Procedure, Subject } from '@carethread/contracts';
import type { Demotions, MemorySet } from '@carethread/memory';
import { Draft } from './draft';
import { whyOnlyEpisode } from './eligibility';
import { entitiesOf } from './episode';
import { dropDanglingLinks, forget } from './forgetting';
import { conclude, type Induction } from './induce';
import { keyOf } from './keys';
import { foldAround } from './refold';
import { unmerge } from './unmerge';

export interface Basis {
  subject: Subject;
  memories: MemorySet;
  lexicon: Lexicon;
  demotions?: Demotions;
}

/** For each layer that has a period, the instant before which it keeps nothing. */
export type Cutoffs = Partial<Record<'L2' | 'L3' | 'L4', Instant>>;

function hasLapsed(memory: Fact | Procedure, cutoffs: Cutoffs): boolean {
  const cutoff = cutoffs[memory.layer];
  const end = memory.layer === 'L3' ? (memory.outcomes.at(-1)?.at ?? memory.validFrom) : memory.validTo;
  return cutoff !== undefined && !memory.pinned && end !== null && end < cutoff;
}

/** A thing goes only with all its periods, since taking the words that ended one would make it true again. */
function expireDerived(draft: Draft, cutoffs: Cutoffs, subject: Subject): void {
  const lapsed = draft.all().flatMap((memory) => (memory.layer !== 'L4' && hasLapsed(memory, cutoffs) ? memory : []));
  for (const memory of lapsed) if (isPattern(memory)) draft.erase(memory.id);
  for (const key of new Set(lapsed.filter((memory) => !isPattern(memory)).map((memory) => memory.key))) {
    const keys = new Set([key]);
    const periods = draft.derivedUnder(keys).filter(({ status }) => status !== 'retracted');
    const episodes = draft.episodesUnder(keys);
    if (!periods.every((period) => hasLapsed(period, cutoffs)) || episodes.some(({ pinned }) => pinned)) continue;
    const statements = episodes.flatMap((episode) =>
      episode.statements.filter(
        (statement) => keyOf(statement) === key && !whyOnlyEpisode(statement, episode, subject),
      ),
    );
    forget(draft, { episodeIds: [], statementIds: statements.map(({ id }) => id) });
  }
}

/** Of an old episode, only the words that a fact or a procedure rests on stay, and they go with it. */
function expireEpisode(draft: Draft, episode: Episode, bears: (key: string) => boolean, subject: Subject): void {
  const statements = episode.statements.filter((statement) => {
    const key = keyOf(statement);
    return key !== undefined && !whyOnlyEpisode(statement, episode, subject) && bears(key);
  });
  if (statements.length === 0) {
    unmerge(draft, episode);
    return draft.erase(episode.id);
  }
  const text = [...new Set(statements.map(({ evidence }) => evidence))].join(' … ');
  if (text === episode.text && statements.length === episode.statements.length) return;
  draft.erase(episode.id);
  draft.put({
    ...episode,
    text,
    statements,
    retracted: episode.retracted.filter((id) => statements.some((statement) => statement.id === id)),
    fingerprint: { ...episode.fingerprint, entities: [...new Set(entitiesOf(statements))].sort() },
  });
}

/** What is past its period. A fact that still holds, and anything pinned, never is. */
export function expire(basis: Basis, cutoffs: Cutoffs): Induction {
  const draft = new Draft(basis.memories, basis.demotions);
  expireDerived(draft, cutoffs, basis.subject);
  const bearing = new Map<string, boolean>();
  const bears = (key: string) =>
    bearing.get(key) ?? (bearing.set(key, foldAround(draft, key, basis).length > 0).get(key) as boolean);
  for (const { id } of basis.memories.episodes()) {
    const episode = draft.episode(id);
    if (episode && !episode.pinned && episode.validFrom < (cutoffs.L4 ?? ''))
      expireEpisode(draft, episode, bears, basis.subject);
  }
  dropDanglingLinks(draft);
  return conclude(draft, [], basis);
}

/** Does to an older copy of the subject what an erasure did to a later one. */
export function forgetAgain(basis: Basis, erased: { memoryIds: string[]; statementIds: string[] }): Induction {
  const draft = new Draft(basis.memories, basis.demotions);
  forget(draft, { episodeIds: [], statementIds: erased.statementIds });
  forget(draft, { episodeIds: erased.memoryIds });
  for (const id of erased.memoryIds) draft.erase(id);
  return conclude(draft, [], basis);
}
