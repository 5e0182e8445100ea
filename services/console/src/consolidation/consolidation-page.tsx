import { Play, Undo2 } from 'lucide-react';
import type { WindowLog } from '@carethread/contracts';
import type { Shown } from '../api/answers';
import { usePages } from '../api/queries';
import { MemoryCard } from '../memory/memory-card';
import { usePerson } from '../people/person';
import { useSession } from '../session/session';
import { ActionButton, FormButton } from '../ui/actions';
import { Listed } from '../ui/loaded';
import { Badge } from '../ui/notice';
import { Page, Section } from '../ui/page';
import { useFormats } from '../wording/formats';
import { useWords } from '../wording/language';
import { fill } from '../wording/phrases';

const MOST_TEXTS = 3;

type Logged = WindowLog & { undoneBy?: string };

function WindowCard({
  window: { id, ranAt, cause, considered, log, undoneBy },
  mayRun,
}: {
  window: Logged;
  mayRun: boolean;
}) {
  const [{ api }, { path }, { consolidation: words }, formats] = [useSession(), usePerson(), useWords(), useFormats()];
  return (
    <ul className="card rows">
      <li className="row spread">
        <div className="heading">
          <h3>{formats.moment(ranAt)}</h3>
          <small>{fill(words.summary, { cause: words.causes[cause], considered, changes: log.length })}</small>
        </div>
        {undoneBy && <Badge tone="warning">{words.actions.undone}</Badge>}
        {mayRun && !undoneBy && cause !== 'undo' && log.length > 0 && (
          <FormButton
            label={words.undo}
            icon={<Undo2 />}
            submit={words.undo}
            onSubmit={() => api.call('POST', `${path}/consolidations/${id}/undo`)}
          >
            <p>{words.undoLead}</p>
          </FormButton>
        )}
      </li>
      {log.map(({ action, reason, texts = [] }, place) => (
        <li key={place} className="stack tight">
          <p className="row">
            <Badge tone="info">{words.actions[action]}</Badge>
            <span className="muted">{reason}</span>
          </p>
          {texts.slice(0, MOST_TEXTS).map((text, index) => (
            <blockquote key={index}>{text ?? words.forgotten}</blockquote>
          ))}
          {texts.length > MOST_TEXTS && <small>{fill(words.others, { count: texts.length - MOST_TEXTS })}</small>}
        </li>
      ))}
    </ul>
  );
}

export function ConsolidationPage() {
  const [{ api, can }, { path, isWhole }, { consolidation: words, places }] = [useSession(), usePerson(), useWords()];
  const patterns = usePages<Shown>(`${path}/patterns`);
  const windows = usePages<Logged>(`${path}/consolidations`);
  const mayRun = can('memory:consolidate') && isWhole;
  const run = () => api.call('POST', `${path}/consolidations`, {});
  return (
    <Page
      title={places.consolidation}
      lead={words.lead}
      actions={mayRun && <ActionButton label={words.run} icon={<Play />} look="primary" act={run} />}
    >
      <Section title={words.patterns}>
        <Listed query={patterns} empty={words.noPatterns}>
          {(items) => (
            <ul className="card rows">
              {items.map((pattern) => (
                <MemoryCard key={pattern.id} memory={pattern} />
              ))}
            </ul>
          )}
        </Listed>
      </Section>
      <Section title={words.log}>
        <Listed query={windows} empty={words.none}>
          {(items) => items.map((window) => <WindowCard key={window.id} window={window} mayRun={mayRun} />)}
        </Listed>
      </Section>
    </Page>
  );
}
