import type { Episode, Instant, Observation, Pattern } from '@carethread/contracts';
import { demotionOf } from '@carethread/memory';
import type { Window } from '../window/window';
import { exposuresOf } from './factors/exposures';
import { candidatesOf, examine, type Finding, passes, retells } from './findings';
import { patternIdOf, patternOf } from './pattern';
import { RULES } from './rules';
import { seriesOf } from './series';

const stands = (pattern: Pattern | undefined) => pattern?.status === 'active' && pattern.validTo === null;

const isWitness = (episode: Episode): boolean =>
  episode.status !== 'retracted' &&
  !['assistant', 'other'].includes(episode.speaker.role) &&
  demotionOf(episode) >= RULES.leastDemotion;

/** Infers the patterns that pass the bar, revises those whose evidence has changed, and retires those that no longer pass. */
export function summarise(window: Window): void {
  const { subject, lexicon, observations, demotions, memories, at, id: windowId } = window.input;
  // A window that reckons from the past must not overwrite what later evidence showed.
  if (memories.patterns().some(({ validFrom }) => validFrom > at)) return;
  const before = (key: string) => window.get(patternIdOf(key, subject)) as Pattern | undefined;

  const episodes = window.episodes();
  const episodesBySource = new Map(episodes.map((episode) => [episode.sourceIds[0], episode]));
  const deviceDemotion = demotions.get('device') ?? 1;
  const isTrusted = ({ sourceId, corrects }: Observation) => {
    // A value that was corrected by its id no longer rests on the words that gave the old one.
    if (corrects && sourceId !== undefined) return true;
    const episode = episodesBySource.get(sourceId);
    return (episode ? demotionOf(episode) : deviceDemotion) >= RULES.leastDemotion;
  };
  const readings = observations.filter((one) => one.effectiveAt <= at && isTrusted(one));
  const allSeries = seriesOf(readings, subject.timeZone);
  const testable = allSeries.filter(({ points }) => points.length >= 2 * RULES.fewestOccasions);
  const witnesses = testable.length > 0 ? episodes.filter(isWitness).slice(-RULES.mostEpisodes) : [];
  const candidates = candidatesOf(testable, exposuresOf(witnesses, allSeries, { subject, lexicon }));
  const entry = { ...RULES.enter, eValue: Math.max(RULES.fewestCandidates, candidates.length) / RULES.alpha };

  const kept: Finding[] = [];
  const passing = candidates
    .flatMap((candidate) => examine(candidate) ?? [])
    // One that a correction withdrew was standing until then.
    .filter((finding) => passes(finding, before(finding.key)?.validTo === null ? RULES.keep : entry))
    .sort((a, b) => b.eValue - a.eValue);
  for (const finding of passing) if (!kept.some((other) => retells(finding, other))) kept.push(finding);

  for (const finding of kept) {
    const old = before(finding.key);
    if (old && (!old.association || finding.trials.length < (old.association.resumesAt ?? 0))) continue;
    const pattern = patternOf(finding, { subject, windowId, episodesBySource, deviceDemotion });
    if (old && stands(old) && gistOf(old) === gistOf(pattern)) continue;
    window.revise({ ...pattern, pinned: old?.pinned });
    const held = `It held on ${pattern.association?.support.length} of ${finding.trials.length} occasions`;
    const bar =
      old?.validTo === null ? '' : `, against a bar of ${Math.round(entry.eValue)} for ${candidates.length} candidates`;
    window.log.push({
      action: stands(old) ? 'revised' : 'summarised',
      memoryIds: [pattern.id],
      reason: `${held}, with a likelihood ratio of ${pattern.association?.eValue}${bar}.`,
    });
  }

  for (const { id, key, association } of memories.patterns()) {
    const pattern = window.get(id) as Pattern;
    if (!stands(pattern) || kept.some((finding) => finding.key === key)) continue;
    const occasions = candidates.find((candidate) => candidate.key === key)?.exposed.length ?? 0;
    if (occasions > 0 && occasions < (association?.resumesAt ?? 0)) continue;
    const last = readings.reduce(
      (latest, { effectiveAt }) => (effectiveAt > latest ? effectiveAt : latest),
      pattern.validFrom,
    );
    retire(
      window,
      pattern,
      last,
      occasions,
      passing.some((finding) => finding.key === key),
    );
  }
}

const gistOf = ({ text, validFrom, trust, episodeIds }: Pattern) => [text, validFrom, trust, ...episodeIds].join();

function retire(window: Window, pattern: Pattern, validTo: Instant, retiredAt: number, retold: boolean): void {
  const association = pattern.association && {
    ...pattern.association,
    windowId: window.input.id,
    resumesAt: retiredAt,
  };
  window.revise({ ...pattern, association, validTo, ending: { cause: retold ? 'superseded' : 'lapsed' } });
  window.log.push({
    action: 'retired',
    memoryIds: [pattern.id],
    reason: retold ? 'A stronger pattern accounts for the same days.' : 'Its evidence no longer passes the bar.',
  });
}
