import { useState } from 'react';
import type { Series } from '../api/answers';
import { useAll } from '../api/queries';
import { usePerson } from '../people/person';
import { Empty, Loaded } from '../ui/loaded';
import { Badge } from '../ui/notice';
import { Page } from '../ui/page';
import { useFormats } from '../wording/formats';
import { useWords } from '../wording/language';
import { named } from '../wording/phrases';
import { scaleOf, standingOf } from './plot';
import { SeriesPanel } from './series-panel';

function Latest({ series }: { series: Series }) {
  const [{ readings }, formats] = [useWords(), useFormats()];
  const { value, comparator, effectiveAt } = series.latest;
  const [scale, standing] = [scaleOf(series), standingOf(value, series.target)];
  return (
    <>
      <span className="figure">
        {typeof comparator === 'string' && comparator}
        {formats.amount(scale.of(value))} <small>{scale.unit}</small>
      </span>
      <small>{formats.date(effectiveAt)}</small>
      {standing && <Badge tone={standing === 'within' ? 'good' : 'warning'}>{readings.standings[standing]}</Badge>}
    </>
  );
}

function Metrics({ all }: { all: Series[] }) {
  const { metrics, readings } = useWords();
  const [chosen, setChosen] = useState<string>();
  // The wording lists the everyday metrics in the order that a clinic reads them.
  const rankOf = ({ metric }: Series) => [...Object.keys(metrics), metric].indexOf(metric);
  const ordered = all.toSorted((a, b) => rankOf(a) - rankOf(b));
  const shown = ordered.find(({ metric }) => metric === chosen) ?? ordered[0];
  const titleOf = ({ metric, name }: Series) => named({ [metric]: name, ...metrics }, metric);
  if (!shown) return <Empty>{readings.none}</Empty>;
  return (
    <>
      <div className="tiles" role="group" aria-label={readings.metric}>
        {ordered.map((series) => (
          <button key={series.metric} aria-pressed={series === shown} onClick={() => setChosen(series.metric)}>
            {titleOf(series)}
            <Latest series={series} />
          </button>
        ))}
      </div>
      <SeriesPanel key={shown.metric} series={shown} title={titleOf(shown)} />
    </>
  );
}

export function ReadingsPage() {
  const { places, readings } = useWords();
  const series = useAll<Series>(`${usePerson().path}/series`);
  return (
    <Page title={places.readings} lead={readings.lead}>
      <Loaded query={series}>{(all) => <Metrics all={all} />}</Loaded>
    </Page>
  );
}
