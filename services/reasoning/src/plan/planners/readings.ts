import type { ToolCall } from '@carethread/contracts';
import type { Question } from '../question/question';
import { type Planner, recallCall, recallCalls, recallRoute } from './planner';

function statisticsOf({ has, span }: Question, onOccasion: boolean): string[] {
  if (has('change') || (span && !has('highest', 'lowest', 'mean', 'count'))) return ['change'];
  const extremes = (['highest', 'lowest', 'mean', 'count'] as const).filter((cue) => has(cue));
  if (has('best')) return ['lowest', 'highest'];
  if (extremes.length > 0) return extremes;
  return (['first', 'last'] as const).filter((cue) => has(cue) && !(onOccasion && cue === 'first'));
}

function figuresCalls(question: Question, statistics: string[]): ToolCall[] {
  const { message, metrics, near, span } = question;
  const wanted = statistics.filter((statistic) => !['mean', 'count'].includes(statistic));
  if (wanted.length === 0 || near('occasion')) return [];
  const period = span ? spanned(question) : question.period;
  return [{ tool: 'figures', input: { question: message, metrics, statistics: wanted, period } }];
}

/** A test that the vocabulary lacks still has a first, a latest and a highest. */
export const planFigures: Planner = (question) => {
  const [call] = figuresCalls(question, statisticsOf(question, false));
  return call && [{ ...call, otherwise: recallCalls(question) }];
};

export const planReadings: Planner = (question) => {
  const { has, near, metrics, message, visit, span } = question;
  if (metrics.length === 0 && !has('measures')) return undefined;
  const onOccasion = near('occasion');
  const statistics = statisticsOf(question, onOccasion);
  const asksCourse = has('fared') && metrics.length > 0 && (question.period !== undefined || !near('past', 'occasion'));
  const asksFigure = statistics.length > 0 || asksCourse || has('value', 'when') || !/[?？]/.test(question.text);
  if (has('cause', 'besides') || !asksFigure) return [recallRoute(question)];
  if (metrics.length === 0 && statistics.length === 0 && onOccasion) return [recallRoute(question)];
  const input = {
    metrics,
    statistics,
    context: has('fasting') ? 'fasting' : has('after-meal') ? 'after-meal' : undefined,
    ...(span && statistics.includes('change') ? span : { period: span ? spanned(question) : question.period }),
    ...(onOccasion && { words: message, visit }),
  };
  const inWords = recallCall(question, { metrics });
  return [
    {
      tool: 'readings',
      input,
      // Perception may have missed a figure that the words still hold.
      otherwise: [...figuresCalls(question, statistics), inWords],
      support: onOccasion || metrics.length === 0 ? recallCall(question) : undefined,
    },
  ];
};

function spanned({ span, period }: Question) {
  const [from, to] = [span?.from.period, span?.to.period];
  if (!from || !to) return period;
  // Asked in January, "from January to October" starts a year before the nearest January.
  return {
    from: from.from <= to.to ? from.from : new Date(0).toISOString(),
    to: to.to,
    said: `${from.said}–${to.said}`,
  };
}
