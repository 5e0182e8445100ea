import { useMutation } from '@tanstack/react-query';
import { ShieldCheck } from 'lucide-react';
import { useState } from 'react';
import type { AccessEntry, Verification } from '@carethread/contracts';
import { usePages } from '../api/queries';
import { usePerson } from '../people/person';
import { useSession } from '../session/session';
import { Choice } from '../ui/fields';
import { Listed } from '../ui/loaded';
import { Badge, Failure, Notice } from '../ui/notice';
import { Page, Table } from '../ui/page';
import { useFormats } from '../wording/formats';
import { useWords } from '../wording/language';
import { fill } from '../wording/phrases';

const FILTERS = { all: '', changes: '?action=change', refused: '?outcome=refused', emergency: '?emergency=true' };
const TONES = { allowed: 'good', refused: 'danger', failed: 'warning' } as const;

function EntryRow({ entry, withSubject }: { entry: AccessEntry; withSubject: boolean }) {
  const [{ log, role, purposes }, formats] = [useWords(), useFormats()];
  return (
    <tr className="access">
      <td>{formats.moment(entry.at)}</td>
      <td>
        {entry.role ? role[entry.role] : entry.channel}
        <small>{entry.principalName ?? entry.principal?.slice(0, 8)}</small>
      </td>
      {withSubject && (
        <td>
          {entry.subject ?? (entry.task && fill(log.task, { id: entry.task })) ?? (entry.subjectId ? log.erased : '–')}
        </td>
      )}
      <td className="operation">
        {log.actions[entry.action]}
        <small>{entry.operation}</small>
      </td>
      <td>
        {entry.emergency ? <Badge tone="danger">{purposes.emergency}</Badge> : entry.purpose && purposes[entry.purpose]}
      </td>
      <td>
        <Badge tone={TONES[entry.outcome]}>{log.outcomes[entry.outcome]}</Badge>
        <small>{entry.reason}</small>
      </td>
    </tr>
  );
}

function Entries({ path, withSubject = false }: { path: string; withSubject?: boolean }) {
  const { log } = useWords();
  const [filter, setFilter] = useState<keyof typeof FILTERS>('all');
  const entries = usePages<AccessEntry>(path + FILTERS[filter]);
  const columns = [log.when, log.who, ...(withSubject ? [log.subject] : []), log.what, log.purpose, log.outcome];
  // Reading the log lengthens it, so a later page can repeat the end of the one before.
  const distinct = (items: AccessEntry[]) => [...new Map(items.map((entry) => [entry.seq, entry])).values()];
  return (
    <>
      <Choice label={log.show} options={log.filters} value={filter} onChange={setFilter} />
      <Listed query={entries} empty={log.none}>
        {(items) => (
          <Table label={log.entries} columns={columns}>
            {distinct(items).map((entry) => (
              <EntryRow key={entry.seq} entry={entry} withSubject={withSubject} />
            ))}
          </Table>
        )}
      </Listed>
    </>
  );
}

export function PersonLogPage() {
  const { log, places } = useWords();
  return (
    <Page title={places.access} lead={log.personLead}>
      <Entries path={`${usePerson().path}/audit`} />
    </Page>
  );
}

export function ClinicLogPage() {
  const [{ api }, { log, places }] = [useSession(), useWords()];
  const check = useMutation({ mutationFn: () => api.call<Verification>('GET', '/v1/audit/verify') });
  const verify = (
    <button aria-busy={check.isPending} onClick={() => check.mutate()}>
      <ShieldCheck />
      {log.verify}
    </button>
  );
  return (
    <Page title={places.log} lead={log.lead} actions={verify}>
      <Failure error={check.error} />
      {check.data?.valid && <Notice tone="good">{fill(log.sound, { count: check.data.entries })}</Notice>}
      {check.data?.fault && <Notice tone="danger">{fill(log.broken, check.data.fault)}</Notice>}
      <Entries path="/v1/audit" withSubject />
    </Page>
  );
}
