// A record lists prescriptions and problems side by side, where a person tells of one thing changing.
import type { Instant } from '@carethread/contracts';
import { isEnding } from './history';
import type { Report } from './report';

export const isCoded = ({ episode }: Report): boolean => episode.imported?.coded === true;

export const ends = (report: Report): boolean => report.statement.mood === 'negated' || isEnding(report);

const isOpen = (report: Report): boolean => !ends(report) && !report.statement.past && !report.statement.validTo;

const isUndated = ({ episode, at }: Report): boolean => episode.imported?.undated === true && at === episode.validFrom;

/** Whether another item, begun by then, is known to have gone on after this one ended. */
function isOutlasted(report: Report, end: Instant, open: readonly Report[]): boolean {
  const { episode, key } = report;
  return open.some(
    (other) =>
      other.key === key &&
      other.episode !== episode &&
      other.at <= end &&
      (other.episode.imported?.id === episode.imported?.id || isUndated(report) || other.saidAt >= end),
  );
}

/** The end of one item ends only that item. */
function besideOthers(report: Report, open: readonly Report[]): Report | undefined {
  const { statement, episode, at, saidAt } = report;
  const { validTo } = statement;
  if (ends(report)) return isOutlasted(report, at, open) ? undefined : report;
  if (!validTo || !(statement.past || isOutlasted(report, validTo, open))) return report;
  if (validTo > (episode.imported?.at ?? saidAt))
    return statement.past ? report : { ...report, statement: { ...statement, validTo: undefined } };
  // A record is kept up after it is first written, so it knows of an end that is later than its date.
  return { ...report, statement: { ...statement, past: true }, saidAt: validTo > saidAt ? validTo : saidAt };
}

/** An undated item may be of any age, so what a person has said of the same thing comes after it. */
function beforeWhatWasSaid(report: Report, said: readonly Report[]): Report {
  const times = said.flatMap(({ key, at }) => (key === report.key && at <= report.at ? Date.parse(at) : []));
  if (times.length === 0) return report;
  const at = new Date(times.reduce((latest, time) => Math.max(latest, time)) - 1).toISOString();
  return { ...report, at, saidAt: at };
}

/** The reports, with a record's items put as a timeline can take them. */
export function withRecordsPlaced(reports: Report[]): Report[] {
  if (!reports.some(({ episode }) => episode.imported)) return reports;
  const open = reports.filter((report) => isCoded(report) && isOpen(report));
  const said = reports.filter(({ episode, statement }) => !episode.imported && !statement.past);
  return reports.flatMap((report) => {
    const placed = isCoded(report) ? besideOthers(report, open) : report;
    return placed && isUndated(placed) ? beforeWhatWasSaid(placed, said) : (placed ?? []);
  });
}
