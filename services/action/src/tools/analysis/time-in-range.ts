import { standardise } from '@carethread/clinical';
import { countOf, profileAt, sharesOf } from '@carethread/memory';
import { z } from 'zod';
import { line } from '../../compose';
import { DAY_MS, daysOutside, type Period, periodSchema } from '../period';
import { gaugesOf, type Point, readingsIn } from '../readings/gauge';
import { defineTool, type ToolContext } from '../tool';
import { LIMITS, sayOf } from './limits';
import { medianOf } from './measured';

const { usual, pregnancy, veryLow, goalPercent, sensorMinutes, days, fewest } = LIMITS.timeInRange;
const SENSOR_MS = sensorMinutes * 60_000;
const CITED = 20;
/** 3.9 and 10.0 mmol/L convert to just over 70 and 180 mg/dL, yet stand for the same limits. */
const ROUNDING = 0.6;

const rangeSchema = z
  .object({ low: z.number().positive(), high: z.number().positive(), unit: z.enum(['mg/dL', 'mmol/L']) })
  .refine(({ low, high }) => low < high, { path: ['high'], message: 'must be above low' });

function recentPeriod(points: Point[], at: string): Period {
  const spans = days.map((count) => ({ from: new Date(Date.parse(at) - count * DAY_MS).toISOString(), to: at }));
  return (
    spans.find(({ from }) => points.filter((point) => point.at >= from).length >= fewest) ?? {
      from: points[0]?.at ?? at,
      to: at,
    }
  );
}

/** A sensor's reading stands until the next, but not across a gap. Spot checks count one each. */
function weightsOf(points: Point[]): { sensor: boolean; weights: number[] } {
  const gaps = points.slice(1).map(({ at }, index) => Date.parse(at) - Date.parse(points[index]?.at ?? at));
  const step = medianOf(gaps);
  const sensor = points.length >= fewest && step > 0 && step <= SENSOR_MS;
  return {
    sensor,
    weights: points.map((_, index) =>
      !sensor ? 1 : (gaps[index] ?? Infinity) > SENSOR_MS ? step : (gaps[index] ?? step),
    ),
  };
}

const pregnancyAt = (at: string, { memories }: ToolContext) =>
  profileAt(memories, at).conditions.find(({ claim }) => claim.kind === 'pregnancy');

export const timeInRangeTool = defineTool({
  name: 'time-in-range',
  description:
    'How much of the time glucose was in, below and above a range: by time for a sensor, by count for spot checks.',
  input: z.object({
    period: periodSchema.optional(),
    range: rangeSchema.optional().describe('70–180 mg/dL by default, and 63–140 in pregnancy.'),
  }),
  async run(request, context) {
    const say = sayOf(context);
    const [gauge] = await gaugesOf(['glucose'], undefined, context, request.period);
    const period = request.period ?? recentPeriod(gauge?.points ?? [], context.at);
    const points = gauge?.points.filter(({ at }) => daysOutside(at, period) === 0) ?? [];
    const last = points.at(-1);
    if (!gauge || !last)
      return {
        found: false,
        lines: [line(say('range.no-readings', { during: request.period && context.voice.during(period) }))],
      };

    const { range } = request;
    const pregnant = range ? undefined : pregnancyAt(last.at, context);
    const [low = 0, high = 0] = range
      ? [range.low, range.high].map((value) => standardise('glucose', { value, unit: range.unit }).value)
      : pregnant
        ? pregnancy
        : usual;
    const { sensor: steady, weights } = weightsOf(points);
    // Days that were thinned keep how many readings had each value, but not their times.
    const thinned = points.some(({ parts }) => parts[0].standsFor);
    const [sensor, count] = [steady || thinned, countOf(readingsIn(points))];
    const sum = (test: (value: number) => boolean) =>
      points.reduce((total, { value }, index) => total + (test(value) ? (weights[index] ?? 0) : 0), 0);
    const percent = (test: (value: number) => boolean) => Number(((100 * sum(test)) / sum(() => true)).toFixed(1));
    const [isLow, isHigh] = [(value: number) => value < low - ROUNDING, (value: number) => value > high + ROUNDING];
    const shares = thinned
      ? sharesOf(readingsIn(points), { low, high })
      : {
          within: percent((value) => !isLow(value) && !isHigh(value)),
          below: percent(isLow),
          above: percent(isHigh),
        };
    const limit = (value: number) => Number(gauge.figure(value).toFixed(1));
    const slots = {
      ...shares,
      during: context.voice.during(period),
      count,
      range: gauge.withUnit(`${limit(low)}–${limit(high)}`),
      goal: goalPercent,
    };
    const lowest = points.reduce((a, b) => (b.value < a.value ? b : a));
    return {
      found: true,
      lines: [
        line(
          say(sensor ? 'range.sensor' : 'range.checks', slots),
          ...points.slice(-CITED).flatMap(({ parts }) => parts),
        ),
        ...(lowest.value < veryLow
          ? [
              line(
                say('range.very-low', { value: gauge.show(lowest), date: context.voice.date(lowest.at) }),
                ...lowest.parts,
              ),
            ]
          : []),
        ...(pregnant ? [line(say('range.pregnancy'), pregnant)] : []),
        ...(sensor && range ? [] : [line(say(sensor ? 'range.goal' : 'range.not-time', slots))]),
      ],
      data: {
        ...shares,
        basis: sensor && !thinned ? 'time' : 'readings',
        readings: count,
        low,
        high,
        unit: 'mg/dL',
        period,
      },
    };
  },
});
