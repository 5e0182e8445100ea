import type { Episode, Statement } from '@carethread/contracts';
import type { MemorySet } from '@carethread/memory';
import { type ListName, RULES } from './rules';
import { isDated, stemsBesides, wordsOf } from './wording';

const DAY = 86_400_000;
const INCIDENTAL = new Set(['id', 'evidence', 'validFrom', 'foundBy', 'said', 'original', 'brand']);

/** JSON with its fields in order, since the store may return them in any. */
function canonical(value: unknown): string {
  return JSON.stringify(value, (field, inner: unknown) => {
    if (INCIDENTAL.has(field)) return undefined;
    if (typeof inner !== 'object' || inner === null || Array.isArray(inner)) return inner;
    return Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1)));
  });
}

/** What two episodes must share to be merged: speaker, terms of keeping, and statements with their dates. */
export function signatureOf(episode: Episode): string {
  const { speaker, authority, trust, decay, priority, given, fingerprint, statements, validFrom } = episode;
  const dated = statements.map((statement) => ({
    ...statement,
    since: statement.validFrom === validFrom ? undefined : statement.validFrom.slice(0, 10),
  }));
  return canonical([
    [speaker, authority, trust, decay, priority, given, fingerprint.tasks, fingerprint.entities],
    [episode.writer, episode.contribution?.source],
    dated.map(canonical).sort(),
    // With no statement to vouch for them, the words must be the same.
    statements.length === 0 && detailsOf(episode),
  ]);
}

const details = new WeakMap<Episode, string[]>();

/** The words that say something that its statements do not. */
function detailsOf(episode: Episode): string[] {
  const known = details.get(episode);
  if (known) return known;
  const { statements, text } = episode;
  const regimens = statements.filter((statement) => statement.kind === 'medication');
  const stated = [
    ...statements.flatMap((statement) => Object.values(statement).filter(isTerm)).map(({ said }) => said),
    ...regimens.flatMap(({ doses }) => doses.map(({ value }) => String(value))),
  ];
  const lists: ListName[] = ['filler'];
  if (statements.length > 0) lists.push('framing');
  for (const list of ['frequency', 'timing'] as const) if (regimens.some((regimen) => regimen[list])) lists.push(list);
  const words = stated.reduce((rest, said) => rest.replaceAll(` ${wordsOf(said)} `, ' '), ` ${wordsOf(text)} `);
  const stems = stemsBesides(words, lists);
  details.set(episode, stems);
  return stems;
}

/** A merged episode is hidden, so it may hold no detail that the survivor lacks; nor may their numbers differ. */
function addsNothing(earlier: Episode, later: Episode): boolean {
  const [known, added] = [detailsOf(earlier), detailsOf(later)];
  const found = known.reduce((count, stem) => count + Number(stem === added[count]), 0);
  const numbersOf = (stems: string[]) => stems.filter((stem) => /\d/.test(stem)).join();
  if (found < added.length || numbersOf(known) !== numbersOf(added)) return false;
  // "Sore after the gym" and, later that day, "sore" may be two things; a lasting state is one however it is told.
  return known.length === added.length || later.statements.every(isStanding);
}

const isTerm = (value: unknown): value is { said: string; key: string } =>
  typeof value === 'object' && value !== null && 'said' in value && 'key' in value;

/** A merged episode is hidden, so one that is pinned, partly retracted or due to lapse stays on its own. */
export const mayMerge = (episode: Episode): boolean =>
  episode.status === 'active' &&
  !episode.pinned &&
  !episode.case &&
  episode.retracted.length === 0 &&
  episode.decay.type === 'never';

/** For two episodes of one signature: why the later repeats the earlier, if it does. */
export function whyRepeat(earlier: Episode, later: Episode, memories: MemorySet): string | undefined {
  const identical = wordsOf(earlier.text) === wordsOf(later.text);
  const least = RULES.similarity[later.statements.length > 0 ? 'statements' : 'words'];
  const close = () => similarity(memories.vectorOf(earlier.id), memories.vectorOf(later.id)) >= least;
  if (
    later.undone?.includes('merged') ||
    !(identical || (addsNothing(earlier, later) && keepsBrands(earlier, later) && close()))
  )
    return undefined;
  const how = identical ? 'The same words' : 'The same in other words';
  // A second dose or reading on one day is a second event.
  if (onOneDay(earlier, later) && !later.statements.some(isCountable))
    return `${how} from the same speaker on the same day.`;
  if (earlier.validFrom === later.validFrom) return `${how} from the same speaker at the same instant.`;
  if (restatesOneFact(earlier, later, memories))
    return `${how} from the same speaker about a fact that has not changed.`;
  return undefined;
}

function keepsBrands(earlier: Episode, later: Episode): boolean {
  const brandsOf = ({ statements }: Episode) =>
    statements.flatMap((one) => (one.kind === 'medication' && one.brand) || []);
  return brandsOf(later).every((brand) => brandsOf(earlier).includes(brand));
}

function similarity(a: Float32Array | undefined, b: Float32Array | undefined): number {
  return a && b ? a.reduce((sum, value, index) => sum + value * (b[index] ?? 0), 0) : 0;
}

/** A fingerprint's weekday is on the subject's clock. */
const onOneDay = (earlier: Episode, later: Episode): boolean =>
  earlier.fingerprint.time.weekday === later.fingerprint.time.weekday &&
  Date.parse(later.validFrom) - Date.parse(earlier.validFrom) < 2 * DAY;

const isCountable = (statement: Statement): boolean =>
  statement.kind === 'reading' ||
  (statement.kind === 'medication' && ['missed', 'taken-once'].includes(statement.change));

function isStanding(statement: Statement): boolean {
  if (statement.mood !== 'asserted' || statement.past || statement.validTo || statement.other !== undefined)
    return false;
  if (statement.kind === 'medication') return statement.change === 'taking';
  return ['allergy', 'no-allergies', 'condition', 'constraint', 'preference', 'goal', 'routine'].includes(
    statement.kind,
  );
}

/** Days apart, only a lasting state can be repeated, and only within one of its periods. */
function restatesOneFact(earlier: Episode, later: Episode, memories: MemorySet): boolean {
  if (later.statements.length === 0 || !later.statements.every(isStanding) || isDated(later.text)) return false;
  const facts = memories
    .facts()
    .filter(({ status, episodeIds }) => status !== 'retracted' && episodeIds.includes(earlier.id));
  return (
    facts.length > 0 &&
    facts.every(({ ending, validTo }) => ending?.cause !== 'lapsed' && (validTo === null || validTo > later.validFrom))
  );
}
