import { useState } from 'react';
import type { Fact } from '@carethread/contracts';
import type { Series } from '../api/answers';
import { useAll, useLoad } from '../api/queries';
import { usePerson } from '../people/person';
import { momentsOf } from '../timeline/moments';
import { Choice } from '../ui/fields';
import { Loaded } from '../ui/loaded';
import { Disclosure, Table } from '../ui/page';
import { useFormats } from '../wording/formats';
import { useWords } from '../wording/language';
import { fill } from '../wording/phrases';
import { Chart } from './chart';
import { readPlot, scaleOf } from './plot';
import type { Plot } from './plot';

/** Each ends at the latest reading, so that an old export still draws. */
const PERIODS = {
  day: { days: 1 },
  fortnight: { weeks: 2 },
  quarter: { months: 3 },
  year: { years: 1 },
  all: undefined,
};

interface PanelProps {
  series: Series;
  title: string;
}

function Plotted({ series, title, plot }: PanelProps & { plot: Plot }) {
  const [{ readings, memory }, formats] = [useWords(), useFormats()];
  const { data: facts = [] } = useAll<Fact>(`${usePerson().path}/memories?layer=L2`);
  const [scale, { target }] = [scaleOf(series), series];
  const amount = (stored = 0) => formats.amount(scale.of(stored));
  const [first = 0, last = 0] = [plot.points[0]?.at, plot.points.at(-1)?.at];
  // A change just outside the readings is what explains them, or what they led to.
  const margin = (last - first) / 10;
  const medications = facts.filter(({ section, status }) => section === 'medications' && status !== 'retracted');
  const changes = momentsOf(medications, new Date().toISOString())
    .filter(({ at }) => Date.parse(at) >= first - margin && Date.parse(at) <= last + margin)
    .reverse();
  const bounds = target?.low === undefined ? 'atMost' : target.high === undefined ? 'atLeast' : 'between';
  return (
    <>
      <Chart title={title} plot={plot} scale={scale} target={target} marks={changes.map(({ at }) => Date.parse(at))} />
      <ul className="legend">
        {plot.byDay && <li>{readings.byDay}</li>}
        {target && (
          <li>
            <span className="swatch" />
            <span>
              {fill(readings.target[bounds], { low: amount(target.low), high: amount(target.high), unit: scale.unit })}{' '}
              <small>{target.source}</small>
            </span>
          </li>
        )}
        {changes.map(({ at, memory: fact, ending }, place) => (
          <li key={place}>
            <span className="mark">{place + 1}</span>
            <span className="statement">
              {ending && `${memory.endings[ending]}: `}
              {fact.text} <small>{formats.date(at)}</small>
            </span>
          </li>
        ))}
      </ul>
      <Disclosure summary={readings.table}>
        <Table
          label={readings.table}
          columns={[readings.when, `${plot.byDay ? readings.mean : title} (${scale.unit})`]}
        >
          {plot.points.toReversed().map(({ at, value, comparator }, place) => (
            <tr key={place}>
              <td>{plot.byDay || series.daily ? formats.date(at) : formats.moment(at)}</td>
              <td>
                {comparator}
                {amount(value)}
              </td>
            </tr>
          ))}
        </Table>
      </Disclosure>
    </>
  );
}

export function SeriesPanel({ series, title }: PanelProps) {
  const [{ path }, { readings }, formats] = [usePerson(), useWords(), useFormats()];
  const [period, setPeriod] = useState<keyof typeof PERIODS>('year');
  const length = PERIODS[period];
  const from = length && formats.on(series.latest.effectiveAt).minus(length).toJSDate().toISOString();
  const plot = useLoad(
    ['plot', path, series.metric, from],
    (api) => readPlot(api, path, series.metric, formats, from),
    {
      keepPrevious: true,
    },
  );
  return (
    <section className="card stack">
      <div className="row spread">
        <h2>
          {title} <small>{scaleOf(series).unit}</small>
        </h2>
        <Choice label={readings.period} options={readings.periods} value={period} onChange={setPeriod} />
      </div>
      <Loaded query={plot}>{(found) => <Plotted series={series} title={title} plot={found} />}</Loaded>
    </section>
  );
}
