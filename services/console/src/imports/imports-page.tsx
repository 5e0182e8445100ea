import { useState } from 'react';
import { v4 as uuid } from 'uuid';
import type { ImportReport } from '@carethread/contracts';
import { withQuery } from '../api/client';
import { useChange, usePages } from '../api/queries';
import { usePerson } from '../people/person';
import { useSession } from '../session/session';
import { Select } from '../ui/fields';
import { Listed } from '../ui/loaded';
import { Failure, Notice } from '../ui/notice';
import { Page, Section } from '../ui/page';
import { useFormats } from '../wording/formats';
import { useWords } from '../wording/language';
import { fill } from '../wording/phrases';
import { DropZone } from './drop-zone';
import { ImportRow, isUnderWay } from './import-row';

const FOLLOW_MS = 1000;

interface Sending {
  filename: string;
  fraction: number;
  error?: Error;
  isSent?: boolean;
}

function Uploader() {
  const [{ api, me }, { path, isWhole }, { imports }, formats] = [useSession(), usePerson(), useWords(), useFormats()];
  const [sendings, setSendings] = useState<Record<string, Sending>>({});
  const [dateOrder, setDateOrder] = useState('');
  const send = useChange(async (file: File) => {
    const [id, filename] = [uuid(), file.name];
    const note = (state: Partial<Sending>) =>
      setSendings((all) => ({ ...all, [id]: { filename, fraction: 0, ...state } }));
    note({});
    try {
      if (file.size > me.limits.fileBytes)
        throw new Error(fill(imports.tooLarge, { megabytes: formats.number(me.limits.fileBytes / 2 ** 20) }));
      await api.upload(withQuery(`${path}/imports`, { filename, dateOrder }), file, (fraction) => note({ fraction }));
      note({ isSent: true });
    } catch (error) {
      note({ error: error as Error });
    }
  });
  return (
    <>
      <DropZone onFiles={(files) => files.forEach((file) => send.mutate(file))} />
      <div className="row">
        <Select
          label={imports.dateOrder}
          options={imports.dateOrders}
          onChange={({ target }) => setDateOrder(target.value)}
        />
      </div>
      {Object.entries(sendings)
        .filter(([, { isSent }]) => !isSent || !isWhole)
        .map(([id, { filename, fraction, error, isSent }]) => (
          <div key={id} className="card stack tight">
            <strong>{filename}</strong>
            {error && <Failure error={error} />}
            {isSent && <Notice tone="good">{imports.sent}</Notice>}
            {!error && !isSent && <progress value={fraction} aria-label={imports.sending} />}
          </div>
        ))}
    </>
  );
}

function Imported() {
  const { imports } = useWords();
  const reports = usePages<ImportReport>(`${usePerson().path}/imports`, (items) => items.some(isUnderWay) && FOLLOW_MS);
  return (
    <Section title={imports.past}>
      <Listed query={reports} empty={imports.none}>
        {(items) => (
          <ul className="card rows">
            {items.map((report) => (
              <ImportRow key={report.id} report={report} />
            ))}
          </ul>
        )}
      </Listed>
    </Section>
  );
}

export function ImportsPage() {
  const [{ can }, { isWhole }, { imports, places }] = [useSession(), usePerson(), useWords()];
  return (
    <Page title={places.imports} lead={imports.lead}>
      {can('memory:write') && <Uploader />}
      {isWhole && <Imported />}
    </Page>
  );
}
