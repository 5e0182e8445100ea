import type { Evidence, Fact } from '@carethread/contracts';
import { contentsOf } from '../contents';
import { RULES } from '../data';
import { entitiesOf, ownSourceOf } from '../episode';
import { echoesAmong } from './echoes';
import type { Report } from './report';

type Provenance = Pick<
  Fact,
  'authority' | 'trust' | 'priority' | 'sourceIds' | 'episodeIds' | 'evidence' | 'fingerprint' | 'writer'
>;

/** What the caller last gave for a field. */
export function givenOf<F extends 'reasoning' | 'decay' | 'priority' | 'usedAt'>(
  supports: readonly Report[],
  field: F,
) {
  return supports.findLast(({ episode }) => episode.given?.[field] !== undefined)?.episode.given?.[field];
}

/** On whose word a memory stands: its most trusted source, and all who spoke for and against it. */
export function provenanceOf(
  supports: readonly [Report, ...Report[]],
  denials: readonly Report[],
  ender?: Report,
): Provenance {
  const [first] = supports;
  const echoes = new Set([...echoesAmong(supports), ...echoesAmong(denials)]);
  const independent = supports.filter((report) => !echoes.has(report));
  const strongest = independent.reduce((best, report) =>
    report.episode.trust >= best.episode.trust ? report : best,
  ).episode;
  const [kept, keptDenials] = [sample(supports, echoes), sample(denials, echoes)];
  const episodes = [...kept, ...keptDenials, ...(ender ? [ender] : [])].map(({ episode }) => episode);
  const named = contentsOf(first.episode).namedEntities;
  return {
    authority: strongest.authority,
    trust: strongest.trust,
    writer: independent[0]?.episode.writer,
    priority: givenOf(independent, 'priority'),
    sourceIds: [...new Set(episodes.map(ownSourceOf))],
    episodeIds: [...new Set(episodes.map(({ id }) => id))],
    evidence: [
      ...kept.map((report) => evidenceOf(report, 'supports', echoes.has(report))),
      ...keptDenials.map((report) => evidenceOf(report, 'contradicts', echoes.has(report))),
    ],
    fingerprint: {
      ...first.episode.fingerprint,
      entities: [...new Set([...named, ...entitiesOf([first.statement])])].sort(),
    },
  };
}

function evidenceOf({ episode }: Report, stance: Evidence['stance'], echo: boolean): Evidence {
  return {
    sourceId: ownSourceOf(episode),
    at: episode.validFrom,
    authority: episode.authority,
    name: episode.speaker.name,
    writer: episode.writer,
    echo: echo || undefined,
    stance,
  };
}

/** Without a cap, a fact that is mentioned daily would make each revision longer than the last. */
function sample(reports: readonly Report[], echoes: ReadonlySet<Report>): Report[] {
  const voiceOf = (report: Report) =>
    [report.episode.authority, report.episode.speaker.name, report.episode.writer, echoes.has(report)].join('\n');
  const distinct = [...new Map(reports.map((report) => [report.episode.id, report])).values()];
  const latest = new Set(new Map(distinct.map((report) => [voiceOf(report), report])).values());
  const { first, last } = RULES.sourcesKept;
  return distinct.filter((report, index) => index < first || index >= distinct.length - last || latest.has(report));
}
