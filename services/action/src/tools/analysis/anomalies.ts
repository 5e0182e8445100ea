import { z } from 'zod';
import { countOf } from '@carethread/memory';
import { line, type Line } from '../../compose';
import { daysOutside, type Period, periodSchema } from '../period';
import { type Gauge, gaugesOf, type Point, readingsIn } from '../readings/gauge';
import { defineTool, type ToolContext } from '../tool';
import { LIMITS, sayOf } from './limits';
import { allGauges, medianOf } from './measured';

const { deviations, neighbours, fewest, leastShare, metrics: BY_METRIC } = LIMITS.anomalies;
/** Turns a median absolute deviation into a standard deviation, for normal data. */
const MAD_TO_SD = 1.4826;
const MOST_SHOWN = 4;
const MOST_DATA = 200;
const EVENT_MS = 3_600_000;

interface Anomaly {
  point: Point;
  side: 'high' | 'low';
  pastLimit: boolean;
  /** How far it is from the readings around it. */
  size: number;
}

function sideOfLimit({ parts }: Point): Anomaly['side'] | undefined {
  const limits = parts.map(({ metric, value }) => ({ value, ...BY_METRIC[metric] }));
  if (limits.some(({ value, from = Infinity }) => value >= from)) return 'high';
  return limits.some(({ value, under = -Infinity }) => value < under) ? 'low' : undefined;
}

/** Judged against its neighbours rather than the whole series, so that a steady trend is not an anomaly. */
function anomalyAt(point: Point, index: number, { points, metric }: Gauge): Anomaly[] {
  const context = point.parts[0].context;
  const around = points
    .slice(Math.max(0, index - neighbours), index + neighbours + 1)
    .filter(({ parts }) => parts[0].context === context)
    .map(({ value }) => value);
  const usual = medianOf(around);
  const spread = MAD_TO_SD * medianOf(around.map((value) => Math.abs(value - usual)));
  const size = Math.abs(point.value - usual);
  // The neighbours of a thinned day's reading are other extremes, so only a limit can judge it.
  const stands =
    !point.parts[0].standsFor &&
    around.length >= fewest &&
    size >= Math.max(deviations * spread, BY_METRIC[metric]?.least ?? leastShare * Math.abs(usual)) &&
    size > 0;
  const side = sideOfLimit(point);
  return side || stands
    ? [{ point, size, pastLimit: side !== undefined, side: side ?? (point.value > usual ? 'high' : 'low') }]
    : [];
}

/** A sensor reports one low many times over: each run counts once, by its worst reading. */
function events(anomalies: Anomaly[]): Anomaly[] {
  const worst: Anomaly[] = [];
  for (const [index, anomaly] of anomalies.entries()) {
    const [before, kept] = [anomalies[index - 1], worst.at(-1)];
    const continues =
      before?.side === anomaly.side && Date.parse(anomaly.point.at) - Date.parse(before.point.at) < EVENT_MS;
    if (!continues || !kept) worst.push(anomaly);
    else if (anomaly.point.value > kept.point.value === (anomaly.side === 'high')) worst[worst.length - 1] = anomaly;
  }
  return worst;
}

export function anomaliesOf(gauge: Gauge, period?: Period): Anomaly[] {
  return events(
    gauge.points.flatMap((point, index) =>
      !period || daysOutside(point.at, period) === 0 ? anomalyAt(point, index, gauge) : [],
    ),
  );
}

function lineOf(
  gauge: Gauge,
  points: Point[],
  anomalies: Anomaly[],
  during: string | undefined,
  context: ToolContext,
): Line {
  const say = sayOf(context);
  const median = medianOf(points.map(({ value }) => value));
  const typical = points.reduce((a, b) => (Math.abs(b.value - median) < Math.abs(a.value - median) ? b : a));
  const slots = { name: gauge.name, during, total: countOf(readingsIn(points)), typical: gauge.show(typical) };
  if (anomalies.length === 0)
    return line(say(gauge.points.length < fewest ? 'anomalies.too-few' : 'anomalies.none', slots), ...typical.parts);
  const shown = anomalies
    .toSorted((a, b) => Number(b.pastLimit) - Number(a.pastLimit) || b.size - a.size)
    .slice(0, MOST_SHOWN);
  const list = context.voice.list(
    anomalies
      .filter((one) => shown.includes(one))
      .map(({ point, side }) =>
        say(`anomaly.${side}`, { value: gauge.show(point), date: context.voice.date(point.at) }),
      ),
  );
  const more = anomalies.length > shown.length ? anomalies.length - shown.length : '';
  const text = say('anomalies.found', { ...slots, list, more, typical: points.length >= fewest ? slots.typical : '' });
  return line(text, ...shown.flatMap(({ point }) => point.parts), ...typical.parts);
}

export const anomaliesTool = defineTool({
  name: 'anomalies',
  description: "Readings that stand out from the subject's own around that time, or that pass a safety limit.",
  input: z.object({
    metrics: z.array(z.string()).max(20).default([]).describe('Metric ids. With none, all that have readings.'),
    period: periodSchema.optional(),
  }),
  async run({ metrics, period }, context) {
    const say = sayOf(context);
    const during = period && context.voice.during(period);
    const studied = (
      metrics.length > 0 ? await gaugesOf(metrics, undefined, context, period) : await allGauges(context)
    )
      .map((gauge) => ({
        gauge,
        points: gauge.points.filter(({ at }) => !period || daysOutside(at, period) === 0),
        anomalies: anomaliesOf(gauge, period),
      }))
      .filter(({ points }) => points.length > 0);
    if (studied.length === 0) return { found: false, lines: [line(say('no-readings', { during }))] };
    const striking = studied.filter(({ anomalies }) => anomalies.length > 0);
    const shown = metrics.length > 0 || striking.length === 0 ? studied.slice(0, MOST_SHOWN) : striking;
    const all = striking.flatMap(({ anomalies }) => anomalies);
    return {
      found: true,
      lines: [
        ...shown.map(({ gauge, points, anomalies }) => lineOf(gauge, points, anomalies, during, context)),
        line(say(all.some(({ pastLimit }) => pastLimit) ? 'anomalies.tell' : 'anomalies.meaning')),
      ],
      data: {
        total: all.length,
        anomalies: all
          .slice(-MOST_DATA)
          .map(({ point, side, pastLimit }) => ({ side, pastLimit, observations: point.parts })),
      },
    };
  },
});
