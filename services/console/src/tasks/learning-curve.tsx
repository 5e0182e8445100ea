import { CartesianGrid, Legend, Line, LineChart, ResponsiveContainer, Tooltip, XAxis, YAxis } from 'recharts';
import type { TaskReport } from '@carethread/contracts';
import { Disclosure, Table } from '../ui/page';
import { useFormats } from '../wording/formats';
import { useWords } from '../wording/language';
import { fill } from '../wording/phrases';

const AXIS = { tickLine: false, stroke: 'var(--muted)' };

export function LearningCurve({ curve }: Pick<TaskReport, 'curve'>) {
  const [{ tasks }, { number, percent }] = [useWords(), useFormats()];
  return (
    <div className="card stack tight">
      <ResponsiveContainer height={300}>
        <LineChart data={curve} title={tasks.curve} margin={{ top: 12, right: 12, bottom: 16, left: 0 }}>
          <CartesianGrid vertical={false} stroke="var(--line)" />
          <XAxis
            {...AXIS}
            dataKey="scored"
            type="number"
            domain={[0, 'dataMax']}
            allowDecimals={false}
            label={{ value: tasks.scored, position: 'bottom', offset: 0, fill: 'var(--muted)' }}
          />
          <YAxis {...AXIS} domain={[0, 1]} width="auto" tickFormatter={percent} axisLine={false} />
          <Legend verticalAlign="top" iconType="plainline" wrapperStyle={{ paddingBottom: 12 }} />
          <Line
            dataKey="accuracy"
            name={tasks.recent}
            stroke="var(--mark)"
            strokeDasharray="4 4"
            dot={{ r: 2, fill: 'var(--mark)', strokeDasharray: 'none' }}
            isAnimationActive={false}
          />
          <Line
            dataKey="cumulative"
            name={tasks.cumulative}
            stroke="var(--accent)"
            strokeWidth={2}
            dot={{ r: 3, fill: 'var(--accent)' }}
            isAnimationActive={false}
          />
          <Tooltip
            labelFormatter={(count) => fill(tasks.after, { count: number(Number(count)) })}
            formatter={(value) => percent(Number(value))}
            contentStyle={{ background: 'var(--surface)', borderColor: 'var(--line)', borderRadius: 8 }}
            isAnimationActive={false}
          />
        </LineChart>
      </ResponsiveContainer>
      <Disclosure summary={tasks.curveTable}>
        <Table label={tasks.curveTable} columns={[tasks.scored, tasks.verified, tasks.recent, tasks.cumulative]}>
          {curve.map(({ scored, cases, accuracy, cumulative }) => (
            <tr key={scored}>
              <td>{number(scored)}</td>
              <td>{number(cases)}</td>
              <td>{percent(accuracy)}</td>
              <td>{percent(cumulative)}</td>
            </tr>
          ))}
        </Table>
      </Disclosure>
    </div>
  );
}
