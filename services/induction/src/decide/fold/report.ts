import type { Lexicon } from '@carethread/clinical';
import type { Claim, Episode, Instant, Statement, Subject } from '@carethread/contracts';
import { contentsOf } from '../contents';
import { RULES } from '../data';
import type { Draft } from '../draft';
import { whyOnlyEpisode } from '../eligibility';
import { keyOf } from '../keys';
import { daysBetween } from './days';
import { withRecordsPlaced } from './records';

export interface Setting {
  subject: Subject;
  lexicon: Lexicon;
}

/** A standing statement, with its place in the order of things. */
export interface Report<C extends Claim = Claim> {
  key: string;
  statement: Statement<C>;
  episode: Episode;
  /** When it takes effect. */
  at: Instant;
  /** When it was said; for a correction, when the mistake was. */
  saidAt: Instant;
}

/** The standing statements of these keys, in the order in which they were true. */
export function reportsOf(draft: Draft, keys: ReadonlySet<string>, subject: Subject): Report[] {
  const reports = draft.episodesUnder(keys).flatMap((episode) => {
    const own = [...keys]
      .flatMap((key) => (contentsOf(episode).byKey.get(key) ?? []).map((placed) => ({ key, ...placed })))
      .filter(
        ({ statement }) => !episode.retracted.includes(statement.id) && !whyOnlyEpisode(statement, episode, subject),
      )
      .sort((a, b) => a.position - b.position)
      .map(({ key, statement }) =>
        standIn(draft, { key, statement, episode, at: statement.validFrom, saidAt: episode.validFrom }),
      );
    // "Not 5 mg but 10" denies a detail, not the thing.
    const affirmed = new Set(
      own.filter(({ statement }) => statement.mood === 'asserted' && !statement.past).map(({ key }) => key),
    );
    return own.filter(({ key, statement }) => statement.mood === 'asserted' || !affirmed.has(key));
  });
  const placed = withRecordsPlaced(reports);
  return placed
    .map((report) => (isOvertaken(report, placed) ? { ...report, at: report.saidAt } : report))
    .sort(inOrder);
}

const compare = (a: string, b: string): number => Number(a > b) - Number(a < b);

/** Statements of one instant stay in their order of arrival: the sort is stable, and ids are random. */
function inOrder(a: Report, b: Report): number {
  return compare(a.at, b.at) || compare(a.saidAt, b.saidAt) || compare(a.episode.validFrom, b.episode.validFrom);
}

/** A correction takes the place in time of the mistake, and keeps the details of a regimen that it does not restate. */
function standIn(draft: Draft, report: Report): Report {
  let { statement, at, saidAt } = report;
  const seen = new Set<string>();
  for (let id = statement.replaces; id !== undefined && !seen.has(id);) {
    seen.add(id);
    const episode = draft.episodeOfStatement(id);
    const mistake = episode?.statements.find((candidate) => candidate.id === id);
    if (!episode?.retracted.includes(id) || mistake?.kind !== statement.kind || statement.mood !== 'asserted') break;
    if (at === saidAt) at = mistake.validFrom;
    saidAt = episode.validFrom;
    if (statement.kind === 'medication' && mistake.kind === 'medication' && keyOf(mistake) === report.key) {
      const {
        brand = mistake.brand,
        form = mistake.form,
        frequency = mistake.frequency,
        timing = mistake.timing,
      } = statement;
      const doses = statement.doses.length > 0 || statement.factor ? statement.doses : mistake.doses;
      statement = {
        ...statement,
        brand,
        form,
        frequency,
        timing,
        doses,
        validTo: statement.validTo ?? mistake.validTo,
      };
    }
    id = mistake.replaces;
  }
  return { ...report, statement, at, saidAt };
}

/**
 * "I have been on 10 mg since March" is also news of today, and "I stopped last week" is dated loosely. Where something
 * said earlier falls after such a date, the statement takes effect when it was said, so that the older word cannot win.
 */
function isOvertaken({ key, statement, episode, at, saidAt }: Report, reports: readonly Report[]): boolean {
  if (statement.kind !== 'medication' || statement.past || statement.validTo || at >= saidAt) return false;
  const changes = reports.flatMap((other) =>
    other.key === key && other.at > at && other.saidAt < saidAt && other.statement.kind === 'medication'
      ? [other.statement.change]
      : [],
  );
  if (changes.length === 0) return false;
  // A record that carries an old prescription forward is no news of what the subject has said since.
  const isSaidSince = (other: Report) => other.key === key && other.at > at && !other.episode.imported;
  if (episode.imported?.coded && reports.some(isSaidSince)) return false;
  if (statement.change === 'taking') return true;
  return daysBetween(at, saidAt) <= RULES.vagueDatingDays && changes.every((change) => change === 'taking');
}
