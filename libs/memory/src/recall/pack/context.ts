import type { Memory, Recall, RecallItem, RecallVerdict } from '@carethread/contracts';
import { isForeign } from '../gate/attention';
import { rounded, verdictOn, whyAdmitted } from '../gate/reasons';
import { isSubstance } from '../gate/safety';
import { isCorrected, isOutdated } from '../gate/standing';
import type { Candidate } from '../rank/candidate';
import type { Pool } from '../rank/pool';
import { TUNING } from '../tuning';
import { WORDING } from '../words/wording';
import { clip, excerpt } from './excerpt';
import { defuse, headingOf, type Mark } from './line';
import type { SeriesSummary } from './series';

/** A shorter scrap of a memory is likelier to mislead than to help. */
const SHORTEST_EXCERPT = 40;

interface Line {
  item: RecallItem;
  verdict: RecallVerdict;
  /** Empty for a safety fact that no room was left for. */
  shown: string;
}

/** The context as it fills. Each `add` says whether there was room. */
export class Context {
  private readonly lines: Line[] = [];
  private used = 0;

  constructor(private readonly pool: Pool) {}

  get usedChars(): number {
    return this.used;
  }

  get full(): boolean {
    return this.lines.length >= (this.pool.question.limit ?? Infinity);
  }

  private get room(): number {
    return this.pool.question.budgetChars - this.used;
  }

  add(candidate: Candidate): boolean {
    const { question, matcher, catalogue } = this.pool;
    const { memory } = candidate.entry;
    const heading = headingOf(memory, this.marksOf(candidate), question);
    // With a limit, each place still open keeps its share of the room.
    const share =
      question.limit === undefined ? 0 : this.room / (question.limit - this.lines.length) - heading.length - 1;
    const usual = TUNING.excerptChars[question.language];
    const most = Math.min(
      this.room - heading.length,
      question.limit === undefined ? usual : Math.max(share, usual / 4),
    );
    const words = defuse(memory.text);
    if (words.length > most && most < SHORTEST_EXCERPT) return false;
    const text = excerpt(words, Math.floor(most), matcher, catalogue.lexicon);
    this.push(candidate, text, heading + text);
    return true;
  }

  /** Each is always an item. In a tight budget all lose their dates before the last is cut short or loses its line. */
  require(candidates: readonly Candidate[]): void {
    const lines = candidates.map((candidate) => {
      const { memory } = candidate.entry;
      const headed = (dated: boolean) => headingOf(memory, this.marksOf(candidate), this.pool.question, { dated });
      return { candidate, text: defuse(memory.text), dated: headed(true), brief: headed(false) };
    });
    const roomy = lines.reduce((sum, { dated, text }) => sum + dated.length + text.length + 1, -1) <= this.room;
    for (const { candidate, text, dated, brief } of lines) {
      const heading = roomy ? dated : brief;
      const words = clip(text, this.room - heading.length);
      this.push(candidate, text, words === text || this.tellsEnough(words) ? heading + words : '');
    }
  }

  addSeries({ id, heading, text, sourceIds }: SeriesSummary, score: number): boolean {
    if (this.full || heading.length + text.length > this.room) return false;
    const why = 'summarises a measurement that the question names';
    this.write({
      item: { id, layer: 'L4', text: heading + text, sourceIds, score: rounded(score), why },
      verdict: { id, admitted: true, score: rounded(score), signals: {}, why },
      shown: heading + text,
    });
    return true;
  }

  /** Best first. */
  close(misses: RecallVerdict[]): Recall {
    const lines = this.lines.toSorted((a, b) => b.item.score - a.item.score);
    return {
      text: lines.flatMap(({ shown }) => shown || []).join('\n'),
      items: lines.map(({ item }) => item),
      verdicts: [...lines.map(({ verdict }) => verdict), ...misses],
    };
  }

  /** "Apixaban…" is still a warning, and "Allergic to…" is not. */
  private tellsEnough(scrap: string): boolean {
    const { lexicon } = this.pool.catalogue;
    return scrap.length >= SHORTEST_EXCERPT || lexicon.find(scrap).some(({ concept }) => isSubstance(concept));
  }

  private push(candidate: Candidate, words: string, shown: string): void {
    const { memory } = candidate.entry;
    const { question } = this.pool;
    const why = whyAdmitted(candidate);
    const marks = this.marksOf(candidate).map((mark) => WORDING[question.language].labels[mark]);
    const text = marks.length > 0 ? `${words} (${marks.join(', ')})` : words;
    const sourceIds = sourcesUpTo(memory, question.at);
    const item = { id: memory.id, layer: memory.layer, text, sourceIds, score: rounded(candidate.score), why };
    const origin = memory.space !== undefined && { space: memory.space, writer: memory.writer };
    this.write({ item: { ...item, ...origin }, verdict: verdictOn(candidate, true, why), shown });
  }

  private write(line: Line): void {
    this.lines.push(line);
    if (line.shown) this.used += line.shown.length + 1;
  }

  private marksOf({ entry, standing }: Candidate): Mark[] {
    const { question, catalogue } = this.pool;
    const { memory } = entry;
    const doubts = memory.evidence.filter(({ stance }) => stance === 'contradicts');
    const marks: Record<Mark, boolean> = {
      ended: standing === 'ended',
      disputed: memory.status === 'disputed' && (doubts.length === 0 || doubts.some(({ at }) => at <= question.at)),
      corrected: memory.layer === 'L4' && isCorrected(memory, question, catalogue),
      outdated: isOutdated(entry, question, catalogue),
      foreign: isForeign(memory, question),
    };
    return (Object.keys(marks) as Mark[]).filter((mark) => marks[mark]);
  }
}

/** A source that confirmed it later is not cited yet, unless it has no other. */
function sourcesUpTo({ sourceIds, evidence }: Memory, at: string): string[] {
  const later = new Set(evidence.filter((one) => one.at > at).map(({ sourceId }) => sourceId));
  const known = sourceIds.filter((id) => !later.has(id));
  return known.length > 0 ? known : sourceIds;
}
