import type { Catalogue } from '../catalogue/catalogue';
import { compareEntries, type Entry } from '../catalogue/entry';
import { Matcher } from '../rank/matcher';
import { DAY_MS } from '../tuning';
import { splitAtCue } from '../words/cues';
import { clausesOf } from '../words/sentences';
import type { Period, Question } from './question';
import { conceptWants, wordWants } from './terms';

const REACH_MS = 30 * DAY_MS;
/** An event is placed only by a memory that says most of its description. */
const LEAST_COVERAGE = 0.6;

/** The time that "before the operation" or "出院以后" means, from when memory tells of that event. */
export function anchoredPeriod(
  question: Question,
  catalogue: Catalogue,
  usable: (entry: Entry) => boolean,
): Period | undefined {
  const side = (['before', 'after'] as const).find((cue) => question.cues.has(cue));
  const parts = side && splitAtCue(question.query, side);
  if (!parts) return undefined;

  // English names the event after the cue, and Chinese before it.
  const event = (/\p{Script=Han}$/u.test(parts.left) ? clausesOf(parts.left).at(-1) : clausesOf(parts.right)[0]) ?? '';
  const mentions = catalogue.lexicon.find(event);
  const matcher = new Matcher(
    [...wordWants(event, mentions, true), ...conceptWants(mentions, catalogue.lexicon)],
    catalogue.postings,
  );
  const tellings = [...matcher.skim(question.now).keys()]
    .filter((entry) => entry.memory.layer === 'L4' && usable(entry))
    .map((entry) => ({ entry, coverage: matcher.match(entry).coverage + (reportsCare(entry) ? 0.1 : 0) }))
    .filter(({ coverage }) => coverage >= LEAST_COVERAGE)
    .sort((a, b) => b.coverage - a.coverage || compareEntries(b.entry, a.entry));

  // Something that is told of all the time is no landmark.
  const time = tellings.length <= 8 ? tellings[0]?.entry.time : undefined;
  if (time === undefined) return undefined;
  if (side === 'before') return { from: time - REACH_MS, to: time };
  return { from: time, to: question.cues.has('since') ? question.now : time + REACH_MS };
}

/** The turn that reports an operation dates it better than one that looks ahead to it. */
const reportsCare = ({ memory }: Entry): boolean =>
  memory.layer === 'L4' && memory.statements.some(({ kind, mood }) => kind === 'care' && mood === 'asserted');
