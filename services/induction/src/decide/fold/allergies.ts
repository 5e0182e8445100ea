import type { AllergyClaim, NoAllergiesClaim } from '@carethread/contracts';
import { mentionsAny, wordsOf } from '../cues';
import { isClinical } from '../episode';
import type { Report } from './report';
import { claimOf, type Period, type Timeline } from './timeline';

type Claim = AllergyClaim | NoAllergiesClaim;

export function foldAllergy(timeline: Timeline<Claim>, report: Report<Claim>): void {
  const { statement, episode } = report;
  const current = timeline.current(report);
  if (statement.kind === 'no-allergies') return foldNoAllergies(timeline, report, statement);
  if (statement.mood === 'negated') {
    if (!current || statement.past) return;
    // Nobody vouches for the words of an imported note as a clinician does for their own.
    if (isClinical(episode) && episode.imported?.coded !== false) timeline.close(current, report, { cause: 'removed' });
    else timeline.dispute(current, report);
    return;
  }
  if (current?.claim.kind === 'allergy') {
    const reactions = statement.reactions.reduce(withReaction, current.claim.reactions);
    timeline.confirm(current, report, { ...current.claim, reactions });
    if (isClinical(episode) || current.denials.every((denial) => denial.episode.authority === episode.authority))
      current.disputed = false;
    return;
  }
  const opened = timeline.open(report, claimOf<Claim>(statement));
  for (const scope of ['all', 'drug', 'food'] as const) {
    const period = timeline.current({ key: `no-allergies:${scope}`, at: report.at });
    if (period && inScope(timeline, opened, { kind: 'no-allergies', scope })) timeline.supersede(period, opened);
  }
}

/** A reaction retold with more or fewer words is listed once, in its fuller telling. */
function withReaction(known: string[], told: string): string[] {
  const isWithin = (part: string, whole: string) =>
    wordsOf(part)
      .split(' ')
      .every((word) => mentionsAny(whole, [word]));
  if (known.some((reaction) => isWithin(told, reaction))) return known;
  return [...known.filter((reaction) => !isWithin(reaction, told)), told];
}

/** A blanket denial is often a form's default, so even a clinician's removes nothing. */
function foldNoAllergies(timeline: Timeline<Claim>, report: Report<Claim>, claim: NoAllergiesClaim): void {
  if (report.statement.past) return;
  const listed = timeline.allCurrent(report.at).filter((period) => inScope(timeline, period, claim));
  const current = timeline.current(report);
  // Beside a named allergy it means "no others".
  if (!report.episode.statements.some(({ kind, mood }) => kind === 'allergy' && mood === 'asserted')) {
    for (const period of listed) timeline.dispute(period, report);
  }
  if (listed.length > 0) return;
  if (current) timeline.confirm(current, report);
  else timeline.open(report, { kind: 'no-allergies', scope: claim.scope });
}

function inScope({ lexicon }: Timeline<Claim>, { claim }: Period<Claim>, { scope }: NoAllergiesClaim): boolean {
  if (claim.kind !== 'allergy') return false;
  const kinds = scope === 'drug' ? (['drug', 'drug-class'] as const) : (['food'] as const);
  return scope === 'all' || kinds.some((kind) => lexicon.get(claim.substance.key, kind) !== undefined);
}
