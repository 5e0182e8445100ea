import { useState } from 'react';
import type { Shown } from '../api/answers';
import { withQuery } from '../api/client';
import { useAll } from '../api/queries';
import { MemoryActions } from '../memory/memory-actions';
import { MemoryBadges } from '../memory/memory-card';
import { usePerson } from '../people/person';
import { Choice } from '../ui/fields';
import { Empty, Loaded } from '../ui/loaded';
import { Badge } from '../ui/notice';
import { Page, Section } from '../ui/page';
import { useFormats } from '../wording/formats';
import { useWords } from '../wording/language';
import { named } from '../wording/phrases';
import { momentsOf } from './moments';
import type { Moment } from './moments';

const MOMENTS_AT_A_TIME = 50;

function Entry({ at, memory, ending }: Moment<Shown>) {
  const [words, formats] = [useWords(), useFormats()];
  const kind = memory.layer === 'L2' ? words.sections[memory.section] : words.timeline.layers[memory.layer];
  return (
    <li className={`moment ${memory.layer}`}>
      <time dateTime={at}>{formats.day(at)}</time>
      <div className="heading">
        <p className="words">{memory.text}</p>
        <p className="row">
          {memory.layer !== 'L4' && <Badge tone="good">{kind}</Badge>}
          {ending && <Badge>{words.memory.endings[ending]}</Badge>}
          <MemoryBadges memory={memory} />
          <small>{named(words.authority, memory.authority)}</small>
        </p>
      </div>
      <MemoryActions memory={memory} />
    </li>
  );
}

function Months({ memories }: { memories: Shown[] }) {
  const [{ timeline, action }, formats] = [useWords(), useFormats()];
  const [count, setCount] = useState(MOMENTS_AT_A_TIME);
  const all = momentsOf(memories, new Date().toISOString());
  const shown = all.slice(0, count).map((moment) => ({ month: formats.month(moment.at), moment }));
  if (all.length === 0) return <Empty>{timeline.none}</Empty>;
  return (
    <>
      {[...new Set(shown.map(({ month }) => month))].map((title) => (
        <Section key={title} title={title}>
          <ol className="card rows">
            {shown
              .filter(({ month }) => month === title)
              .map(({ moment }) => (
                <Entry key={`${moment.memory.id} ${moment.ending}`} {...moment} />
              ))}
          </ol>
        </Section>
      ))}
      {all.length > count && (
        <button className="more" onClick={() => setCount(count + MOMENTS_AT_A_TIME)}>
          {action.more}
        </button>
      )}
    </>
  );
}

export function TimelinePage() {
  const [{ path }, { timeline, places }] = [usePerson(), useWords()];
  const [layer, setLayer] = useState<keyof typeof timeline.layers>('all');
  // All of them, since the route's order is that of recording, and an import brings old things late.
  const memories = useAll<Shown>(withQuery(`${path}/memories`, { layer: layer === 'all' ? undefined : layer }));
  return (
    <Page
      title={places.timeline}
      lead={timeline.lead}
      actions={<Choice label={timeline.show} options={timeline.layers} value={layer} onChange={setLayer} />}
    >
      <Loaded query={memories}>{(all) => <Months memories={all} />}</Loaded>
    </Page>
  );
}
