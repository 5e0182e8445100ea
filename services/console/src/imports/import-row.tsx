import { Undo2 } from 'lucide-react';
import type { ImportReport, ImportStatus } from '@carethread/contracts';
import { usePerson } from '../people/person';
import { useSession } from '../session/session';
import { FormButton } from '../ui/actions';
import { Badge, Notice } from '../ui/notice';
import type { Tone } from '../ui/notice';
import { Disclosure, Terms } from '../ui/page';
import { useFormats } from '../wording/formats';
import { useWords } from '../wording/language';
import { fill } from '../wording/phrases';

const TONES: Record<ImportStatus, Tone> = {
  reading: 'info',
  applying: 'info',
  undoing: 'info',
  done: 'good',
  refused: 'danger',
  failed: 'danger',
  undone: 'plain',
};

export const isUnderWay = ({ status }: ImportReport): boolean => ['reading', 'applying', 'undoing'].includes(status);

function fractionOf({ status, progress: { bytes, bytesRead, entries, entriesApplied } }: ImportReport) {
  if (status === 'reading') return bytesRead / Math.max(1, bytes);
  return status === 'applying' ? entriesApplied / Math.max(1, entries) : undefined;
}

export function ImportRow({ report }: { report: ImportReport }) {
  const [{ api, can }, { path }, { imports }, formats] = [useSession(), usePerson(), useWords(), useFormats()];
  const { id, filename = id, status, format, receivedAt, cause, warnings, skippedRows } = report;
  const counts = ['accepted', 'duplicates', 'withdrawn', 'skipped'] as const;
  return (
    <li className="stack tight">
      <div className="row spread">
        <div className="heading">
          <p className="row">
            <strong>{filename}</strong>
            <span role="status">
              <Badge tone={TONES[status]}>{imports.statuses[status]}</Badge>
            </span>
          </p>
          <small>{[format, formats.moment(receivedAt)].filter(Boolean).join(' · ')}</small>
        </div>
        {can('memory:forget') && !['refused', 'undoing', 'undone'].includes(status) && (
          <FormButton
            label={imports.undo}
            icon={<Undo2 />}
            title={imports.undoNow}
            submit={imports.undoNow}
            destructive
            onSubmit={() => api.call('DELETE', `${path}/imports/${encodeURIComponent(id)}`, undefined, 'respond-async')}
          >
            <p>{fill(imports.undoLead, { filename })}</p>
          </FormButton>
        )}
      </div>
      {isUnderWay(report) && <progress value={fractionOf(report)} aria-label={imports.statuses[status]} />}
      {cause && <p className="notice danger">{cause}</p>}
      {status === 'done' && <Terms of={counts.map((name) => [imports.counts[name], formats.number(report[name])])} />}
      {status === 'done' &&
        warnings.map((warning) => (
          <Notice key={warning} tone="warning">
            {warning}
          </Notice>
        ))}
      {skippedRows.length > 0 && (
        <Disclosure summary={imports.skippedRows}>
          <ul>
            {skippedRows.map(({ place, reason }, index) => (
              <li key={index}>
                {place}: {reason}
              </li>
            ))}
          </ul>
        </Disclosure>
      )}
    </li>
  );
}
