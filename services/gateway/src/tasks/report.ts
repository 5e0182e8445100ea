import { RESEARCH_NOTICE } from '@carethread/contracts';
import type { TaskReport } from '@carethread/contracts';

const CURVE = { points: 20, leastPerPoint: 10 };

/** A task of questions may have an outcome for every case, so the matrix shows only the commonest. */
const MOST_LABELS = 20;

/** A case that was answered before its outcome was known. */
export interface Scored {
  answer: string | null;
  confidence: number;
  outcome: string;
  /** How many verified cases there were when it was answered. */
  cases: number;
}

const rounded = (value: number) => Number(value.toFixed(4));

const meanOf = (values: number[]) => rounded(values.reduce((sum, value) => sum + value, 0) / values.length);

const accuracyOf = (scored: Scored[]) => meanOf(scored.map(({ answer, outcome }) => Number(answer === outcome)));

function countsOf<T>(values: T[]): Map<T, number> {
  const counts = new Map<T, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return counts;
}

/** Free text that differs only in case or outer spaces is one outcome, spelled as it first was. */
function spelledAlike(scored: Scored[]): Scored[] {
  const keyOf = (text: string) => text.trim().toLowerCase();
  const spellings = new Map(scored.toReversed().map(({ outcome }) => [keyOf(outcome), outcome]));
  const spelled = (text: string) => spellings.get(keyOf(text)) ?? text;
  return scored.map((one) => ({ ...one, outcome: spelled(one.outcome), answer: one.answer && spelled(one.answer) }));
}

/** Over every label that was an outcome or an answer. */
function macroF1Of(scored: Scored[]): number {
  const mentions = countsOf(scored.flatMap(({ answer, outcome }) => (answer === null ? outcome : [answer, outcome])));
  const hits = countsOf(scored.flatMap(({ answer, outcome }) => (answer === outcome ? outcome : [])));
  return meanOf([...mentions].map(([label, count]) => (2 * (hits.get(label) ?? 0)) / count));
}

function curveOf(scored: Scored[]): TaskReport['curve'] {
  const points = Math.min(CURVE.points, Math.ceil(scored.length / CURVE.leastPerPoint));
  const endOf = (point: number) => Math.round((point * scored.length) / points);
  return Array.from({ length: points }, (_, point) => {
    const [start, end] = [endOf(point), endOf(point + 1)];
    return {
      scored: end,
      cases: scored[end - 1]?.cases ?? 0,
      accuracy: accuracyOf(scored.slice(start, end)),
      cumulative: accuracyOf(scored.slice(0, end)),
    };
  });
}

function confusionOf(scored: Scored[], given: string[] | undefined): TaskReport['confusion'] {
  const byCount = [...countsOf(scored.map(({ outcome }) => outcome))].sort(([, a], [, b]) => b - a);
  const labels = given && given.length <= MOST_LABELS ? given : byCount.slice(0, MOST_LABELS).map(([label]) => label);
  const rowOf = (outcome: string | null, own: Scored[]) => {
    const counts = countsOf(own.map(({ answer }) => answer));
    const [answers, abstained] = [labels.map((label) => counts.get(label) ?? 0), counts.get(null) ?? 0];
    return {
      outcome,
      answers,
      other: answers.reduce((rest, count) => rest - count, own.length - abstained),
      abstained,
    };
  };
  const rows = labels.map((label) =>
    rowOf(
      label,
      scored.filter(({ outcome }) => outcome === label),
    ),
  );
  const unlisted = scored.filter(({ outcome }) => !labels.includes(outcome));
  return { labels, rows: unlisted.length > 0 ? [...rows, rowOf(null, unlisted)] : rows };
}

/** Takes the cases oldest first. An abstention counts as wrong. */
export function reportOf(cases: Scored[], labels: string[] | undefined): TaskReport {
  const scored = labels ? cases : spelledAlike(cases);
  return {
    scored: scored.length,
    abstained: scored.filter(({ answer }) => answer === null).length,
    ...(scored.length > 0 && {
      accuracy: accuracyOf(scored),
      macroF1: macroF1Of(scored),
      meanConfidence: meanOf(scored.map(({ confidence }) => confidence)),
    }),
    curve: curveOf(scored),
    confusion: confusionOf(scored, labels),
    notice: RESEARCH_NOTICE,
  };
}
