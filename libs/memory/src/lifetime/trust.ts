import type { Evidence, Instant, Memory } from '@carethread/contracts';
import { parse } from 'yaml';
import { z } from 'zod';
import { bypassesDecay } from './decay';
import source from './trust.yaml?raw';

const share = z.number().min(0).max(1);
const rules = z
  .object({
    authorities: z.record(z.string(), share).transform((table) => new Map(Object.entries(table))),
    unlisted: share,
    confirmation: share,
    halfLifeDays: z.number().positive(),
    floor: share,
  })
  .parse(parse(source));

const DAY = 86_400_000;

/** The trust that a statement starts with when the caller gives none. */
export const trustOf = (authority: string): number => rules.authorities.get(authority) ?? rules.unlisted;

/** 0 to 1. The formula is set out in docs/memory.md. */
export function trustAt(memory: Memory, at: Instant): number {
  if (memory.status === 'retracted') return 0;
  const ageless = bypassesDecay(memory);
  const weigh = (evidence: Evidence): number => {
    const base = evidence.authority === memory.authority ? memory.trust : trustOf(evidence.authority);
    return base * (evidence.demotion ?? 1) * (ageless ? 1 : freshness(evidence.at, at));
  };
  const voices = latestByVoice(memory, at);
  const [strongest = 0, ...others] = voices.supports.map(weigh).sort((a, b) => b - a);
  const support = 1 - others.reduce((doubt, weight) => doubt * (1 - rules.confirmation * weight), 1 - strongest);
  const against = 1 - voices.contradicts.map(weigh).reduce((doubt, weight) => doubt * (1 - weight), 1);
  return support === 0 ? 0 : (support * support) / (support + against);
}

/** The share of its first weight that evidence still has. */
export function freshness(since: Instant, at: Instant): number {
  const days = Math.max(0, Date.parse(at) - Date.parse(since)) / DAY;
  return rules.floor + (1 - rules.floor) * 0.5 ** (days / rules.halfLifeDays);
}

/** The authorities that a subject's own key may claim. */
const SUBJECTS_OWN = ['subject', 'other', 'assistant', 'inferred'];

/** A fact about a person has one subject, who must not be able to confirm it under other names. */
function voiceOf({ writer, authority, name = '' }: Evidence, memory: Memory): string {
  const isOwn = memory.layer === 'L2' && memory.section !== 'notes' && SUBJECTS_OWN.includes(authority);
  return writer ?? `${authority}\n${isOwn ? '' : name}`;
}

/** One entry for each voice and stance, so that repeating oneself renews evidence without adding to it. */
function latestByVoice(memory: Memory, at: Instant): Record<Evidence['stance'], Evidence[]> {
  const latest = { supports: new Map<string, Evidence>(), contradicts: new Map<string, Evidence>() };
  for (const evidence of [...memory.evidence, ...memory.links.flatMap(({ voice }) => voice ?? [])]) {
    if (evidence.echo) continue;
    const voice = voiceOf(evidence, memory);
    const known = latest[evidence.stance].get(voice);
    if (evidence.at <= at && (!known || evidence.at > known.at)) latest[evidence.stance].set(voice, evidence);
  }
  const stillDisagrees = ([voice, { at: since }]: [string, Evidence]) =>
    since >= (latest.supports.get(voice)?.at ?? '');
  // A memory may be true from before anyone spoke of it.
  const first = memory.evidence.find(
    ({ authority, stance, echo }) => authority === memory.authority && stance === 'supports' && !echo,
  );
  const origin: Evidence = {
    sourceId: '',
    authority: memory.authority,
    stance: 'supports',
    ...first,
    at: memory.validFrom,
  };
  return {
    supports: latest.supports.size > 0 ? [...latest.supports.values()] : [origin],
    contradicts: [...latest.contradicts].filter(stillDisagrees).map(([, evidence]) => evidence),
  };
}
