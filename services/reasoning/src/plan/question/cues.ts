import { parse } from 'yaml';
import { z } from 'zod';
import en from './en.yaml?raw';
import zh from './zh.yaml?raw';

// prettier-ignore
const CUES = [
  'asks', 'instruction', 'courtesy', 'advice', 'remedy', 'worked', 'failed', 'tried', 'whose', 'relative', 'self',
  'occasion', 'besides', 'allergy', 'avoid', 'medicine', 'taking', 'dose', 'total', 'why', 'when', 'altered', 'stopped',
  'missed', 'effects', 'present', 'past', 'first', 'last', 'highest', 'lowest', 'best', 'mean', 'count', 'change',
  'value', 'measures', 'cause', 'goal', 'reached', 'preference', 'conditions', 'summary', 'priorities', 'name',
  'fasting', 'after-meal', 'result', 'opinion', 'withheld', 'method', 'recurs', 'prescriber', 'this-year', 'fared',
  'enquires', 'refers',
] as const;

export type Cue = (typeof CUES)[number];

const patterns = z.array(z.string());
const fileSchema = z.object({
  cues: z.record(z.enum(CUES), patterns),
  metrics: z.record(z.string(), patterns),
  ordinals: z.record(z.string(), patterns),
  visits: patterns,
  spans: patterns,
  joints: z.object({ clauses: z.string(), list: z.string(), items: z.string() }),
});

function compile(text: string, bounded: (source: string) => string) {
  const file = fileSchema.parse(parse(text));
  const table = (entries: Record<string, string[]>) =>
    Object.entries(entries).map(([name, sources]) => ({ name, pattern: new RegExp(bounded(sources.join('|')), 'u') }));
  return {
    cues: table(file.cues),
    metrics: table(file.metrics),
    ordinals: table(file.ordinals),
    visit: new RegExp(file.visits.join('|'), 'iu'),
    spans: file.spans.map((source) => new RegExp(source, 'iu')),
    joints: {
      clauses: new RegExp(file.joints.clauses, 'iu'),
      list: new RegExp(file.joints.list, 'iu'),
      items: new RegExp(file.joints.items, 'iu'),
    },
  };
}

// Both languages are tried on every question, since people mix them.
const LANGUAGES = [compile(en, (source) => `(?<![a-z])(?:${source})(?![a-z])`), compile(zh, (source) => source)];

export const JOINTS = LANGUAGES.map(({ joints }) => joints);

function namesIn(table: 'cues' | 'metrics' | 'ordinals', text: string): string[] {
  const plain = text.toLowerCase().replace(/['’]/g, '');
  return LANGUAGES.flatMap((language) => language[table].filter(({ pattern }) => pattern.test(plain))).map(
    ({ name }) => name,
  );
}

export const cuesIn = (text: string) => new Set(namesIn('cues', text) as Cue[]);

export const metricsHintedIn = (text: string) => namesIn('metrics', text);

/** "The second check-up". */
export function visitIn(text: string): { nth: number; called: string } | undefined {
  const [nth] = namesIn('ordinals', text).map(Number);
  const [called] = LANGUAGES.flatMap(({ visit }) => visit.exec(text)?.[0] ?? []);
  return nth && called ? { nth, called } : undefined;
}

/** The two sides of a comparison, the earlier first. It is `ordered` if they were said in that order. */
export function spanIn(text: string): { from: string; to: string; ordered: boolean } | undefined {
  for (const pattern of LANGUAGES.flatMap(({ spans }) => spans)) {
    const { from, to } = pattern.exec(text)?.groups ?? {};
    if (from && to) return { from, to, ordered: text.indexOf(from) < text.lastIndexOf(to) };
  }
  return undefined;
}
