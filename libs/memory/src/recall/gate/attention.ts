import type { Memory } from '@carethread/contracts';
import { nameOfTask } from '../catalogue/entry';
import type { Question } from '../question/question';
import { isLight } from '../question/terms';
import { byScore, type Candidate } from '../rank/candidate';
import { taskMatch } from '../rank/fingerprint';
import { TUNING } from '../tuning';
import { tokenise } from '../words/tokenise';

/** What a memory that belongs to no task is worth to any task. */
const GENERAL_PRIORITY = 0.65;

/** What is true of a person is true in every task, whichever one it was said in. */
const isGeneral = (memory: Memory): boolean =>
  memory.fingerprint.tasks.length === 0 || (memory.layer === 'L2' && memory.section !== 'notes');

/** It was made in a task that is neither the current one, nor above or below it. */
export const isForeign = (memory: Memory, { tasks, on }: Question): boolean =>
  on.context && tasks.length > 0 && !isGeneral(memory) && taskMatch(tasks, memory.fingerprint.tasks) <= 0.5;

/** How much a memory matters to the current task, 0 to 1. */
function priorityOf({ entry: { memory } }: Candidate, { tasks }: Question): number {
  if (memory.pinned) return 1;
  const { fingerprint, priority } = memory;
  if (priority && tasks.includes(priority.setBy)) return priority.value;
  const fit = Math.max(isGeneral(memory) ? GENERAL_PRIORITY : 0, taskMatch(tasks, fingerprint.tasks));
  return Math.min(1, fit * (0.5 + (priority?.value ?? 0.5)));
}

/** A measure that does not depend on how poor the others are. */
const likenessOf = ({ cosine, match }: Candidate): number => cosine + TUNING.gate.coverageShare * match.coverage;

/** Within a task, questions leave their topic unsaid ("what is the deadline?"), so the task makes up part of the likeness. */
function resembles(candidate: Candidate, { wants, cues, topicless }: Question): boolean {
  const { gate } = TUNING;
  const { match, signals } = candidate;
  if (topicless && (signals.task ?? 0) >= 0.9) return true;
  const leaning =
    gate.taskLikeness + gate.pointingLikeness * (cues.has('pointing') ? 1 : cues.has('personal') ? 0.5 : 0);
  if (match.clinical || likenessOf(candidate) + leaning * (signals.task ?? 0) >= gate.likeness) return true;
  // With no vector to vouch for it, one whole word of the question has to do.
  if (signals.wordsAlone && (match.topical > 0 || match.coverage >= gate.likeness)) return true;
  if (cues.has('aforesaid') && (signals.recency ?? 0) > 0.7) return true;
  if (signals.section || signals.entities || signals.speaker || cues.has('everything')) return true;
  // "What happened in March?" has a period and no topic, and the subject's own March needs none.
  return (
    (signals.period ?? 0) >= TUNING.periodFloor && (cues.has('personal') || wants.every(({ weight }) => weight < 1))
  );
}

/**
 * The gate's two thresholds for one question. Each returns why a memory stays out, or nothing. Both are set from the
 * candidates themselves, so they move with the task and the scores.
 */
export class Attention {
  private readonly tasked: boolean;
  private readonly relevant: Candidate[];
  private readonly leastPriority: number;
  /** The best likeness among the memories that have priority. */
  private readonly ownLikeness: number;
  /** The question's words, less those that name the current task. */
  private readonly outwardWords: ReadonlySet<string>;
  /** The question points to the other task that holds its best memory. */
  private readonly ledElsewhere: boolean;
  private readonly best?: { score: number; coverage: number };

  constructor(
    candidates: readonly Candidate[],
    private readonly question: Question,
  ) {
    const tasked = (this.tasked = question.on.context && question.tasks.length > 0);
    const ownName = question.tasks.flatMap(nameOfTask);
    this.outwardWords = new Set(tasked ? tokenise(question.query).filter((word) => !ownName.includes(word)) : []);
    this.relevant = candidates.filter((candidate) => resembles(candidate, question) || this.namesTaskOf(candidate));
    this.leastPriority = tasked
      ? TUNING.gate.taskShare * Math.max(0, ...this.relevant.map((one) => priorityOf(one, question)))
      : -1;
    const own = tasked ? candidates.filter((one) => this.hasPriority(one)) : [];
    this.ownLikeness = Math.max(0, ...own.map(likenessOf));
    this.ledElsewhere = candidates.some((one) => one.signals.ledTo && this.pointsTo(one));
    const [best] = this.relevant.filter((one) => !this.offTask(one)).sort(byScore);
    this.best = best && best.score > 0 ? { score: best.score, coverage: best.match.coverage } : undefined;
  }

  /** The reason that holds however empty the context is. */
  refusal(candidate: Candidate): string | undefined {
    if (!this.question.on.gating) return undefined;
    if (this.offTask(candidate)) return 'its priority for the current task is too low';
    if (!this.best) return 'nothing in memory is close enough to the question';
    const { signals } = candidate;
    const connected =
      signals.words ||
      signals.task === 1 ||
      signals.ledTo ||
      signals.asked ||
      signals.after ||
      signals.before ||
      signals.link ||
      signals.thread ||
      signals.period;
    return connected || resembles(candidate, this.question) ? undefined : 'it is not close enough to the question';
  }

  /**
   * The bar is higher the more of the question the best memory holds, rises as the context fills, and is lower for a
   * short line. A caller who gives a limit has chosen the size instead.
   */
  shortfall({ score, entry }: Candidate, used: { chars: number; memories: number }): string | undefined {
    const { on, limit, language } = this.question;
    if (!on.gating || limit !== undefined || !this.best) return undefined;
    const { share, inTask, certainty, rise, fullChars, brevity } = TUNING.gate;
    const cost = Math.min(1, (entry.memory.text.length + 30) / TUNING.excerptChars[language]) ** brevity;
    const least = this.tasked ? inTask.share + inTask.step * used.memories : share;
    const filled = (used.chars / fullChars[language]) ** 2;
    const threshold = this.best.score * cost * (least + certainty * this.best.coverage + rise * filled);
    return score < threshold
      ? `its score of ${score.toFixed(2)} is under the threshold of ${threshold.toFixed(2)}`
      : undefined;
  }

  private hasPriority(candidate: Candidate): boolean {
    const priority = priorityOf(candidate, this.question);
    return priority > 0 && priority >= this.leastPriority;
  }

  /** Whether the question is about it after all. One shared word never reaches an unrelated task, unless it is its name. */
  private pointsTo(candidate: Candidate): boolean {
    const { foreignLikeness, foreignLead } = TUNING.gate;
    const { entry, match, signals } = candidate;
    const said = (word: string) => this.outwardWords.has(word);
    if (this.namesTaskOf(candidate)) return true;

    const likeness = likenessOf(candidate);
    if (likeness < foreignLikeness || this.question.topicless) return false;
    // One word is enough for a sibling task, or where the current task has nothing to say.
    const words = signals.task || this.leastPriority === 0 ? 1 : 2;
    if (match.topical >= words && likeness >= this.ownLikeness + foreignLead) return true;
    return entry.memory.fingerprint.tasks.flatMap(nameOfTask).some((word) => said(word) && !isLight(word));
  }

  /** Only the outermost counts: inner tasks have names that any task might use, such as "budget". */
  private namesTaskOf({ entry }: Candidate): boolean {
    if (this.outwardWords.size === 0) return false;
    const name = nameOfTask(entry.memory.fingerprint.tasks[0] ?? '');
    return name.length > 0 && name.every((word) => this.outwardWords.has(word));
  }

  private offTask(candidate: Candidate): boolean {
    if (this.leastPriority < 0 || this.hasPriority(candidate) || this.pointsTo(candidate)) return false;
    if (this.ledElsewhere && candidate.signals.ledTo) return false;
    return this.leastPriority > 0 || candidate.match.coverage < TUNING.gate.foreignCoverage;
  }
}
