import {
  Area,
  CartesianGrid,
  ComposedChart,
  Line,
  ReferenceArea,
  ReferenceLine,
  ResponsiveContainer,
  Tooltip,
  XAxis,
  YAxis,
} from 'recharts';
import type { Series } from '../api/answers';
import { useFormats } from '../wording/formats';
import { useWords } from '../wording/language';
import type { Plot, Scale } from './plot';

const DAY_MS = 86_400_000;
const MOST_DOTS = 60;
const TICKS = 6;

interface ChartProps {
  title: string;
  plot: Plot;
  scale: Scale;
  target: Series['target'];
  /** The instants of medication changes, oldest first. They are numbered from 1. */
  marks: number[];
}

export function Chart({ title, plot, scale, target, marks }: ChartProps) {
  const [{ readings }, formats] = [useWords(), useFormats()];
  const data = plot.points.map(({ at, value, spread }) => ({
    at,
    value: scale.of(value),
    spread: spread?.map(scale.of),
  }));
  const times = [...data.map(({ at }) => at), ...marks];
  const [first, last] = [Math.min(...times), Math.max(...times)];
  const span = last - first;
  const ticks = [...new Set(Array.from({ length: TICKS }, (_, step) => first + (span * step) / (TICKS - 1)))];
  const [low, high] = [target?.low, target?.high].map((bound) => bound && scale.of(bound));
  const amount = (value: unknown) =>
    [value]
      .flat()
      .map((one) => formats.amount(Number(one)))
      .join(' – ');
  // Changes made together share one line and one label.
  const labelAt = (at: number) => marks.flatMap((mark, place) => (mark === at ? [place + 1] : [])).join(', ');
  return (
    <ResponsiveContainer height={320}>
      <ComposedChart data={data} title={title} margin={{ top: 24, right: 12, bottom: 0, left: 0 }}>
        <CartesianGrid vertical={false} stroke="var(--line)" />
        <XAxis
          dataKey="at"
          type="number"
          domain={[first, last]}
          ticks={ticks}
          interval="preserveStartEnd"
          minTickGap={24}
          padding={{ left: 12, right: 12 }}
          tickFormatter={span > 0 && span <= DAY_MS ? formats.time : span > 366 * DAY_MS ? formats.date : formats.day}
          tickLine={false}
          stroke="var(--muted)"
        />
        <YAxis
          domain={['auto', 'auto']}
          width="auto"
          tickFormatter={amount}
          axisLine={false}
          tickLine={false}
          stroke="var(--muted)"
        />
        {target && (
          <ReferenceArea
            className="target"
            y1={low}
            y2={high}
            ifOverflow="extendDomain"
            fill="var(--good)"
            fillOpacity={0.1}
          />
        )}
        {plot.byDay && (
          <Area
            dataKey="spread"
            name={readings.spread}
            stroke="none"
            fill="var(--accent)"
            fillOpacity={0.18}
            isAnimationActive={false}
          />
        )}
        {[...new Set(marks)].map((at) => (
          <ReferenceLine
            key={at}
            className="medication-change"
            x={at}
            stroke="var(--mark)"
            strokeDasharray="4 4"
            label={{ value: labelAt(at), position: 'top', fill: 'var(--mark)', fontWeight: 600 }}
          />
        ))}
        <Line
          dataKey="value"
          name={plot.byDay ? readings.mean : title}
          stroke="var(--accent)"
          strokeWidth={data.length > MOST_DOTS ? 1.5 : 2}
          dot={data.length <= MOST_DOTS && { r: 3, fill: 'var(--accent)' }}
          isAnimationActive={false}
        />
        <Tooltip
          labelFormatter={(at) => (plot.byDay ? formats.date : formats.moment)(Number(at))}
          formatter={(value) => `${amount(value)} ${scale.unit}`}
          contentStyle={{ background: 'var(--surface)', borderColor: 'var(--line)', borderRadius: 8 }}
          isAnimationActive={false}
        />
      </ComposedChart>
    </ResponsiveContainer>
  );
}
