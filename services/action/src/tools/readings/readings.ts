import { holdsAt, targetOf } from '@carethread/memory';
import { z } from 'zod';
import { line, type Line } from '../../compose';
import { daysOutside, type Period } from '../period';
import { factsOf, saidSoFar } from '../records';
import { defineTool, type ToolContext } from '../tool';
import { type Gauge, gaugesOf, type Point } from './gauge';
import { episodesAt, metricsIn, momentSchema, pointsAt, takenTogether } from './occasions';
import { againstGoal, changeBetween, type Sample, STATISTICS } from './statistics';

const input = momentSchema.extend({
  metrics: z
    .array(z.string())
    .max(20)
    .default([])
    .describe('Metric ids. With none, those that were told most recently.'),
  statistics: z.array(z.enum(['first', 'last', 'highest', 'lowest', 'count', 'mean', 'change', 'goal'])).default([]),
  context: z.enum(['fasting', 'before-meal', 'after-meal', 'bedtime']).optional(),
  from: momentSchema.optional().describe('Where a change is measured from.'),
  to: momentSchema.optional().describe('Where a change is measured to.'),
});

type Input = z.output<typeof input>;

const USUAL_METRICS = 5;
/** More gaps than this come from asking for a whole panel, of which only what was measured is wanted. */
const MOST_ABSENT = 1;

export function recentMetrics(context: ToolContext): string[] {
  return [...new Set(saidSoFar(context).reverse().flatMap(metricsIn))]
    .filter((metric) => metric !== 'height')
    .slice(0, USUAL_METRICS);
}

function unnamedMetrics(request: Input, context: ToolContext): string[] {
  const occasion = episodesAt(request.to ?? request, context).at(-1);
  return occasion ? metricsIn(occasion) : recentMetrics(context);
}

function missing(gauge: Gauge, period: Period | undefined, { voice }: ToolContext): Line {
  if (!period || gauge.points.length === 0) return line(voice.say('reading.never', { name: gauge.name }));
  const nearest = gauge.points.reduce((a, b) => (daysOutside(b.at, period) < daysOutside(a.at, period) ? b : a));
  const slots = {
    name: gauge.name,
    during: voice.during(period),
    value: gauge.show(nearest),
    date: voice.date(nearest.at),
  };
  return line(voice.say('reading.not-then', slots), ...nearest.parts);
}

/** A change up to an occasion is measured from the first reading there is. */
function comparison(gauge: Gauge, request: Input, context: ToolContext): Line | undefined {
  const start = pointsAt(gauge, request.from ?? {}, context)[0] ?? gauge.points[0];
  const end = pointsAt(gauge, request.to ?? request, context).at(-1);
  if (!start || !end || start === end) return undefined;
  const [earlier, later] = start.at <= end.at ? [start, end] : [end, start];
  return changeBetween(earlier, later, { gauge, voice: context.voice });
}

function goalLine(sample: Sample, context: ToolContext): Line {
  for (const goal of factsOf(context, 'goals').reverse()) {
    const target = goal.claim.kind === 'goal' ? goal.claim.target : undefined;
    if (target?.metric === sample.gauge.metric && holdsAt(goal, context.at))
      return againstGoal(sample, goal, target.value);
  }
  return STATISTICS.last(sample);
}

function linesOf(gauge: Gauge, points: Point[], request: Input, context: ToolContext): Line[] {
  const { statistics, period, words, to } = request;
  const target = targetOf(gauge.metric, context.memories, points.at(-1)?.at ?? context.at);
  const sample = { gauge, points, target, voice: context.voice, during: period && context.voice.during(period) };
  if (statistics.length === 0) return [STATISTICS[period || words ? 'values' : 'last'](sample)];
  return statistics.map((statistic) => {
    if (statistic === 'goal') return goalLine(sample, context);
    if (statistic === 'last' && points.at(-1) === gauge.points.at(-1))
      return STATISTICS.last({ ...sample, during: undefined });
    const compared =
      statistic === 'change' && (to || words || points.length === 1) && comparison(gauge, request, context);
    return compared || STATISTICS[statistic](sample);
  });
}

export const readingsTool = defineTool({
  name: 'readings',
  description:
    'Measured values and their first, last, highest, lowest, count, mean or change, in a period or on an occasion.',
  input,
  async run(request, context) {
    const named = request.metrics.length > 0;
    const metrics = named ? request.metrics : unnamedMetrics(request, context);
    const gauges = await gaugesOf(metrics, request.context, context, request.period);
    // An extreme or a mean is over the whole period, however the occasion was described.
    const overAll = request.statistics.some((statistic) => ['highest', 'lowest', 'mean', 'count'].includes(statistic));
    let samples = gauges.map((gauge) => pointsAt(gauge, overAll ? { period: request.period } : request, context));
    // "The latest, as of some time" may be from long before it.
    if (request.statistics.includes('last') && !request.words) {
      const before = ({ points }: Gauge) =>
        points.filter(({ at }) => at <= (request.period?.to ?? context.at)).slice(-1);
      samples = gauges.map((gauge, index) => (samples[index]?.length ? samples[index] : before(gauge)));
    }
    if (gauges.length > 1 && request.statistics.length === 0 && request.period) {
      const together = takenTogether(gauges.map((gauge) => pointsAt(gauge, { period: request.period }, context)));
      if (together.size > 0)
        samples = gauges.map(({ points }) => points.filter(({ parts }) => together.has(parts[0].sourceId)));
    }
    const answered = gauges.flatMap((gauge, index) =>
      samples[index]?.length ? linesOf(gauge, samples[index], request, context) : [],
    );
    const absent = gauges
      .filter((_, index) => named && !samples[index]?.length)
      .map((gauge) => missing(gauge, request.period, context));
    const cited = new Set(answered.flatMap(({ citations }) => citations.map(({ id }) => id)));
    const observations = gauges
      .flatMap(({ points }) => points.flatMap(({ parts }) => parts))
      .filter(({ id }) => cited.has(id));
    return {
      found: answered.length > 0,
      lines: [...answered, ...(answered.length > 0 && absent.length > MOST_ABSENT ? [] : absent)],
      data: { observations },
    };
  },
});
