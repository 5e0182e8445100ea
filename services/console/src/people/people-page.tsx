import { ChevronRight, Sparkles } from 'lucide-react';
import { useState } from 'react';
import { Link, useLocation } from 'wouter';
import type { Subject } from '@carethread/contracts';
import { loadDemo } from '@carethread/demo';
import { useAll, useChange, usePages } from '../api/queries';
import { useSession } from '../session/session';
import { personAddress } from '../shell/addresses';
import { Field } from '../ui/fields';
import { Empty, Listed, Loaded } from '../ui/loaded';
import { Failure } from '../ui/notice';
import { Page } from '../ui/page';
import { useLanguage, useWords } from '../wording/language';
import { PersonLine } from './person-line';
import { AddPerson } from './person-form';

const MOST_MATCHES = 100;

function Welcome() {
  const { api, can } = useSession();
  const [{ people }, { language }, [, go]] = [useWords(), useLanguage(), useLocation()];
  const [progress, setProgress] = useState(0);
  const demo = useChange(async () => {
    const options = { language, withConsent: can('consent:write'), onProgress: setProgress };
    go(personAddress(await loadDemo(api.call, options)));
  });
  return (
    <div className="card welcome">
      <Sparkles />
      <h2>{people.welcome}</h2>
      <p className="muted">{people.demoLead}</p>
      {demo.isPending ? (
        <progress value={progress} aria-label={people.demo} />
      ) : (
        <button className="primary" onClick={() => demo.mutate()}>
          {people.demo}
        </button>
      )}
      <Failure error={demo.error} />
    </div>
  );
}

const People = ({ subjects }: { subjects: Subject[] }) => (
  <ul className="card rows links">
    {subjects.map((subject) => (
      <li key={subject.id}>
        <Link href={personAddress(subject.id)}>
          <PersonLine subject={subject} />
          <ChevronRight />
        </Link>
      </li>
    ))}
  </ul>
);

/** The server has no search, as ids are encrypted, so the whole list is read once somebody types. */
function Matches({ sought }: { sought: string }) {
  const { people } = useWords();
  const fits = ({ id, groups = [], identifiers = [] }: Subject) =>
    [id, ...groups, ...identifiers.map(({ value }) => value)].some((text) => text.toLowerCase().includes(sought));
  return (
    <Loaded query={useAll<Subject>('/v1/subjects')}>
      {(all) =>
        all.some(fits) ? <People subjects={all.filter(fits).slice(0, MOST_MATCHES)} /> : <Empty>{people.noMatch}</Empty>
      }
    </Loaded>
  );
}

export function PeoplePage() {
  const { can, me } = useSession();
  const { people, places } = useWords();
  const [search, setSearch] = useState('');
  const sought = search.trim().toLowerCase();
  const subjects = usePages<Subject>('/v1/subjects');
  const mayLoadDemo = !me.subjects && can('subjects:write', 'memory:read', 'memory:write', 'memory:consolidate');
  return (
    <Page title={places.people} lead={people.lead} actions={can('subjects:write') && <AddPerson />}>
      {subjects.data?.length === 0 && mayLoadDemo ? (
        <Welcome />
      ) : (
        <>
          <Field
            label={people.search}
            type="search"
            value={search}
            onChange={({ target }) => setSearch(target.value)}
          />
          {sought ? (
            <Matches sought={sought} />
          ) : (
            <Listed query={subjects} empty={people.none}>
              {(items) => <People subjects={items} />}
            </Listed>
          )}
        </>
      )}
    </Page>
  );
}
