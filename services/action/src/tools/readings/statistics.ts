import type { Fact } from '@carethread/contracts';
import { countOf, meanOf, sharesOf, type Target } from '@carethread/memory';
import { line, type Line, paragraph, type Voice } from '../../compose';
import { type Gauge, type Point, readingsIn, rounded } from './gauge';

/** Some of a gauge's readings, oldest first and never none, and the words for when they were taken. */
export interface Sample {
  gauge: Gauge;
  points: Point[];
  during?: string;
  target?: Target;
  voice: Voice;
}

const LISTED = 4;
const CITED = 20;
/** From this many readings on, their mean and time in range say more than their ends do. */
const SUMMARISED = 24;

const ends = (points: Point[]) => [points[0], points.at(-1)] as [Point, Point];
const highestOf = (points: Point[]) => points.reduce((best, point) => (point.value > best.value ? point : best));
const lowestOf = (points: Point[]) => points.reduce((best, point) => (point.value < best.value ? point : best));
const cited = (points: Point[]) => points.slice(-CITED).flatMap(({ parts }) => parts);

function single(key: string, point: Point, { gauge, during, voice }: Sample): Line {
  const slots = { name: gauge.name, during, value: gauge.show(point), date: voice.date(point.at) };
  return line(voice.say(`reading.${key}`, slots), ...point.parts);
}

function meanIn(gauge: Gauge, points: Point[]): string {
  const means = ends(points)[0].parts.map((_, index) => meanOf(points.flatMap(({ parts }) => parts[index] ?? [])));
  return gauge.withUnit(means.map(gauge.figure).join('/'));
}

function mean({ gauge, points, during, voice }: Sample): Line {
  const slots = { name: gauge.name, during, value: meanIn(gauge, points), count: countOf(readingsIn(points)) };
  return line(voice.say('reading.mean', slots), ...cited(points));
}

export function changeBetween(from: Point, to: Point, { gauge, voice }: Pick<Sample, 'gauge' | 'voice'>): Line {
  const difference = rounded(gauge.figure(to.value) - gauge.figure(from.value));
  const direction = difference === 0 ? 'same' : difference > 0 ? 'up' : 'down';
  const amount = gauge.withUnit(Math.abs(difference));
  const slots = {
    name: gauge.name,
    from: gauge.show(from),
    fromDate: voice.date(from.at),
    to: gauge.show(to),
    toDate: voice.date(to.at),
    // One difference cannot describe a pair of figures.
    by:
      to.parts.length > 1
        ? ''
        : voice.say(`change.${direction}`, {
            amount: amount.endsWith('%') ? voice.say('change.points', { figures: Math.abs(difference) }) : amount,
          }),
  };
  return line(voice.say('reading.change', slots), ...from.parts, ...to.parts);
}

function summary({ gauge, points, target, voice }: Sample): string[] {
  const average = voice.say('reading.average', { value: meanIn(gauge, points) });
  if (gauge.metric !== 'glucose' || target?.low === undefined || target.high === undefined) return [average];
  const range = gauge.withUnit(
    [target.low, target.high].map((value) => Number(gauge.figure(value).toFixed(1))).join('–'),
  );
  return [average, voice.say('reading.in-range', { within: sharesOf(readingsIn(points), target).within, range })];
}

/** Each reading if there are few; otherwise where they began and ended, and their range. */
function values(sample: Sample): Line {
  const { gauge, points, during, voice } = sample;
  const dated = (point: Point) => voice.say('reading.dated', { value: gauge.show(point), date: voice.date(point.at) });
  if (points.length <= LISTED) {
    return line(
      voice.say('reading.list', { name: gauge.name, readings: voice.list(points.map(dated)) }),
      ...cited(points),
    );
  }
  const [first, last] = ends(points);
  const [low, high] = [lowestOf(points), highestOf(points)];
  const slots = {
    name: gauge.name,
    during,
    count: countOf(readingsIn(points)),
    first: dated(first),
    last: dated(last),
    low: gauge.show(low),
    high: gauge.show(high),
  };
  const sentences = [voice.say('reading.range', slots), ...(slots.count >= SUMMARISED ? summary(sample) : [])];
  return line(paragraph(sentences, voice.language), ...cited([first, last, low, high]));
}

function change(sample: Sample): Line {
  const { gauge, points, voice } = sample;
  const [first, last] = ends(points);
  if (first === last) return single('only', last, sample);
  const difference = changeBetween(first, last, sample);
  // Glucose swings with each meal, so two readings say little of the many between them.
  if (gauge.metric !== 'glucose' || countOf(readingsIn(points)) < SUMMARISED) return difference;
  return { ...difference, text: paragraph([difference.text, ...summary(sample)], voice.language) };
}

export const STATISTICS = {
  values,
  mean,
  first: (sample) => single('first', ends(sample.points)[0], sample),
  last: (sample) => single('last', ends(sample.points)[1], sample),
  highest: (sample) => single('highest', highestOf(sample.points), sample),
  lowest: (sample) => single('lowest', lowestOf(sample.points), sample),
  count: ({ gauge, points, during, voice }) =>
    line(
      voice.say('reading.count', { name: gauge.name, during, count: countOf(readingsIn(points)) }),
      ...cited(points),
    ),
  change,
} satisfies Record<string, (sample: Sample) => Line>;

/** Says how far the latest reading is from the target, and leaves it to the goal's own words which side is wanted. */
export function againstGoal(sample: Sample, goal: Fact, target: number): Line {
  const { gauge, voice } = sample;
  const last = ends(sample.points)[1];
  const gap = rounded(gauge.figure(last.value) - gauge.figure(target));
  const side = gap === 0 ? 'at' : gap > 0 ? 'above' : 'below';
  const slots = {
    name: gauge.name,
    value: gauge.show(last),
    date: voice.date(last.at),
    gap: Math.abs(gap),
    target: gauge.withUnit(gauge.figure(target)),
  };
  return line(voice.say(`reading.goal.${side}`, slots), ...last.parts, goal);
}
