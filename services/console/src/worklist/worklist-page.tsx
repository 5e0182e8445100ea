import { Check } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'wouter';
import type { WorkItem, WorkItemBody } from '@carethread/contracts';
import { subjectPath } from '../api/client';
import { usePages } from '../api/queries';
import { useSession } from '../session/session';
import { personAddress } from '../shell/addresses';
import { ActionButton, FormButton } from '../ui/actions';
import { Choice, Field, TextArea } from '../ui/fields';
import { Listed } from '../ui/loaded';
import { Badge, UrgencyBadge } from '../ui/notice';
import { Page, Terms } from '../ui/page';
import { useFormats } from '../wording/formats';
import { useWords } from '../wording/language';
import { fill } from '../wording/phrases';

const REFRESH_MS = 30_000;

type Item = WorkItem & { subject: string };

function ItemCard({ item }: { item: Item }) {
  const [{ api, can }, { worklist, action }, formats] = [useSession(), useWords(), useFormats()];
  const answer = (body: WorkItemBody) => api.call('PATCH', `${subjectPath(item.subject)}/worklist/${item.id}`, body);
  return (
    <li className={`card stack ${item.status === 'resolved' ? '' : item.urgency}`}>
      <p className="row">
        <Link href={personAddress(item.subject)}>{item.subject}</Link>
        <UrgencyBadge urgency={item.urgency} />
        <Badge>{worklist.kinds[item.kind]}</Badge>
        {item.escalations > 0 && <Badge tone="danger">{fill(worklist.escalated, { count: item.escalations })}</Badge>}
      </p>
      <p className="words">{item.text}</p>
      <Terms
        of={[
          [worklist.status, worklist.statuses[item.status]],
          [worklist.opened, formats.moment(item.openedAt)],
          [worklist.assignee, item.assignee ?? worklist.nobody],
          [worklist.note, item.note],
        ]}
      />
      {can('worklist:write') && item.status !== 'resolved' && (
        <div className="row">
          {item.status === 'open' && (
            <ActionButton label={worklist.acknowledge} look="primary" act={() => answer({ status: 'acknowledged' })} />
          )}
          <FormButton
            label={worklist.assign}
            submit={action.save}
            onSubmit={({ optional }) => answer({ assignee: optional('assignee') ?? null })}
          >
            <Field label={worklist.assignee} name="assignee" maxLength={200} defaultValue={item.assignee} />
          </FormButton>
          <FormButton
            label={worklist.resolve}
            icon={<Check />}
            submit={worklist.resolve}
            onSubmit={({ optional }) => answer({ status: 'resolved', note: optional('note') })}
          >
            <TextArea label={worklist.note} name="note" maxLength={2000} />
          </FormButton>
        </div>
      )}
    </li>
  );
}

export function WorklistPage() {
  const { worklist, places } = useWords();
  const [status, setStatus] = useState<keyof typeof worklist.filters>('unresolved');
  const items = usePages<Item>(`/v1/worklist?status=${status}`, () => REFRESH_MS);
  return (
    <Page
      title={places.worklist}
      lead={worklist.lead}
      actions={<Choice label={worklist.status} options={worklist.filters} value={status} onChange={setStatus} />}
    >
      <Listed query={items} empty={worklist.none}>
        {(list) => (
          <ul className="stack">
            {list.map((item) => (
              <ItemCard key={item.id} item={item} />
            ))}
          </ul>
        )}
      </Listed>
    </Page>
  );
}
