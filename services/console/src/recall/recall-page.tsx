import { useMutation } from '@tanstack/react-query';
import { Search } from 'lucide-react';
import { usePerson } from '../people/person';
import { useSession } from '../session/session';
import { Field, fieldsOf } from '../ui/fields';
import { Empty } from '../ui/loaded';
import { Failure } from '../ui/notice';
import { Page } from '../ui/page';
import { useWords } from '../wording/language';
import { Explanation } from './explanation';
import type { Recalled } from './explanation';

export function RecallPage() {
  const [{ api }, { path }, { recall }] = [useSession(), usePerson(), useWords()];
  const asked = useMutation({ mutationFn: (query: string) => api.call<Recalled>('POST', `${path}/recall`, { query }) });
  return (
    <Page title={recall.why} lead={recall.lead}>
      <form
        className="card search"
        onSubmit={(event) => {
          event.preventDefault();
          asked.mutate(fieldsOf(event.currentTarget).text('query'));
        }}
      >
        <Field label={recall.query} name="query" placeholder={recall.example} required />
        <button className="primary" aria-busy={asked.isPending}>
          <Search />
          {recall.run}
        </button>
      </form>
      <Failure error={asked.error} />
      {asked.isIdle && <Empty>{recall.idle}</Empty>}
      {asked.data && <Explanation recall={asked.data} />}
    </Page>
  );
}
