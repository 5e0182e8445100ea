import type { Episode, Statement } from '@carethread/contracts';
import type { Draft } from './draft';
import { speaksForSubject } from './eligibility';
import { isClinical, sameVoice } from './episode';
import { derivedId, keyOf } from './keys';
import { unmerge } from './unmerge';

function mistakesNamedBy(statement: Statement): string[] {
  return [
    ...(statement.kind === 'retraction' ? statement.statementIds : []),
    ...(statement.replaces ? [statement.replaces] : []),
  ];
}

/**
 * Retracts the statements that an episode calls mistakes. An allergy that it has no right to retract is denied instead,
 * which disputes it: those denials are returned, to be kept with the episode.
 */
export function applyCorrections(draft: Draft, by: Episode): Statement[] {
  const denials: Statement[] = [];
  for (const statement of by.statements) {
    for (const id of mistakesNamedBy(statement)) {
      const episode = draft.episodeOfStatement(id);
      const mistake = episode?.statements.find((candidate) => candidate.id === id);
      if (!episode || !mistake || !(speaksForSubject(by.speaker) || sameVoice(by, episode))) continue;
      const removesAllergy = isOwnAllergy(mistake) && !(isOwnAllergy(statement) && keyOf(statement) === keyOf(mistake));
      if (removesAllergy && speaksForSubject(episode.speaker) && !isClinical(by) && !sameVoice(by, episode)) {
        const denial = { id: derivedId(statement.id, id), evidence: statement.evidence, validFrom: by.validFrom };
        denials.push({ ...mistake, ...denial, mood: 'negated', past: undefined, replaces: undefined });
        continue;
      }
      retract(draft, episode.id, [id], by.id);
      if (removesAllergy) retractRepeats(draft, mistake, episode, by);
    }
  }
  return denials;
}

const isOwnAllergy = (statement: Statement): boolean =>
  statement.kind === 'allergy' && statement.mood === 'asserted' && statement.other === undefined;

/** A mistaken allergy is as mistaken each time that its source said it. */
function retractRepeats(draft: Draft, mistake: Statement, source: Episode, by: Episode): void {
  const key = keyOf(mistake) ?? '';
  for (const episode of draft.episodesUnder(new Set([key]))) {
    if (!sameVoice(episode, source) || episode.validFrom > by.validFrom) continue;
    const repeats = episode.statements.filter((statement) => isOwnAllergy(statement) && keyOf(statement) === key);
    if (repeats.length > 0)
      retract(
        draft,
        episode.id,
        repeats.map(({ id }) => id),
        by.id,
      );
  }
}

/** The episode itself is retracted once none of its statements stands. */
export function retract(draft: Draft, episodeId: string, statementIds: readonly string[], byEpisodeId?: string): void {
  const found = draft.episode(episodeId);
  if (!found) return;
  const episode = unmerge(draft, found);
  const retracted = [...new Set([...episode.retracted, ...statementIds])];
  for (const statement of episode.statements) {
    if (!statementIds.includes(statement.id) || episode.retracted.includes(statement.id)) continue;
    draft.retractedStatementIds.add(statement.id);
    const key = keyOf(statement);
    if (key) draft.touched.add(key);
  }
  const links = episode.links.filter(({ type, to }) => type !== 'corrected-by' || to !== byEpisodeId);
  draft.put({
    ...episode,
    retracted,
    status: episode.statements.every(({ id }) => retracted.includes(id)) ? 'retracted' : episode.status,
    links: byEpisodeId ? [...links, { type: 'corrected-by', to: byEpisodeId }] : links,
  });
}
