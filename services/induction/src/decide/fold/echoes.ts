import type { Contribution } from '@carethread/contracts';
import type { Report } from './report';

/** It rests on the same source as an earlier writer's word, or cites none and could have been read from that word. */
function repeats(later: Contribution, earlier: Contribution): boolean {
  if (earlier.writer === later.writer || earlier.at >= later.at) return false;
  return later.source === undefined ? earlier.at <= (later.readUntil ?? '') : later.source === earlier.source;
}

/**
 * Those of a space's reports of one thing that add no evidence for it. The order is that of writing, since a writer
 * chooses the time at which its text is said to have occurred.
 */
export function echoesAmong(reports: readonly Report[]): Set<Report> {
  const written = reports
    .flatMap((report) => (report.episode.contribution ? { report, ...report.episode.contribution } : []))
    .sort((a, b) => a.at.localeCompare(b.at));
  const firsts = new Map<string, Contribution>();
  const echoes = new Set<Report>();
  for (const { report, ...contribution } of written) {
    if ([...firsts.values()].some((earlier) => repeats(contribution, earlier))) echoes.add(report);
    const voice = JSON.stringify([contribution.writer, contribution.source]);
    if (!firsts.has(voice) && !echoes.has(report)) firsts.set(voice, contribution);
  }
  return echoes;
}
