import { Plus } from 'lucide-react';
import type { Procedure } from '@carethread/contracts';
import type { Shown } from '../api/answers';
import { usePages } from '../api/queries';
import { usePerson } from '../people/person';
import { useSession, voicesOf } from '../session/session';
import { FormButton } from '../ui/actions';
import { Field, Select, TextArea } from '../ui/fields';
import { Listed } from '../ui/loaded';
import { Badge } from '../ui/notice';
import { Disclosure, Page } from '../ui/page';
import { useFormats } from '../wording/formats';
import { useWords } from '../wording/language';
import { fill } from '../wording/phrases';

type Revised = Shown<Procedure> & { revisions: Shown<Procedure>[] };

const TONES = { works: 'good', failed: 'danger', untried: 'plain' } as const;

const Steps = ({ steps }: { steps: string[] }) => (
  <ol className="steps">
    {steps.map((step, place) => (
      <li key={place}>{step}</li>
    ))}
  </ol>
);

function useWrite() {
  const [{ api, me }, { path }] = [useSession(), usePerson()];
  return (route: string, body: object) =>
    api.call('POST', `${path}/${route}`, { ...body, speaker: { role: voicesOf(me.role)[0] } });
}

function ReportOutcome({ id }: { id: string }) {
  const [{ procedures, action }, write] = [useWords(), useWrite()];
  return (
    <FormButton
      label={procedures.report}
      submit={action.save}
      onSubmit={({ text, optional, lines }) =>
        write(`procedures/${id}/outcomes`, {
          result: text('result'),
          effect: optional('effect'),
          revisedSteps: optional('steps') && lines('steps'),
        })
      }
    >
      <Select label={procedures.result} name="result" options={procedures.results} />
      <Field label={procedures.effect} name="effect" maxLength={1000} />
      <TextArea label={procedures.revised} hint={procedures.stepsHint} name="steps" />
    </FormButton>
  );
}

function ProcedureCard({ procedure }: { procedure: Revised }) {
  const [{ can }, { procedures, memory }, formats] = [useSession(), useWords(), useFormats()];
  const { id, situation, standing, steps, outcomes, revisions } = procedure;
  return (
    <section className="card stack">
      <div className="row spread">
        <div className="row">
          <h2 className="statement">{situation?.name ?? procedures.general}</h2>
          <Badge tone={TONES[standing]}>{procedures.standings[standing]}</Badge>
        </div>
        {can('memory:write') && <ReportOutcome id={id} />}
      </div>
      <Steps steps={steps} />
      {outcomes.length > 0 && (
        <ul className="aside decisions">
          {outcomes.toReversed().map(({ at, result, effect }, place) => (
            <li key={place}>
              <Badge tone={result === 'worked' ? 'good' : 'danger'}>{procedures.results[result]}</Badge>
              <span>
                {effect} <small>{formats.date(at)}</small>
              </span>
            </li>
          ))}
        </ul>
      )}
      {revisions.length > 0 && (
        <Disclosure summary={fill(procedures.revisions, { count: revisions.length })}>
          <ol className="thread">
            {revisions.toReversed().map((earlier) => (
              <li key={earlier.revision}>
                <p className="row">
                  <small>
                    {fill(memory.revision, { number: earlier.revision, at: formats.moment(earlier.recordedAt) })}
                  </small>
                  <Badge tone={TONES[earlier.standing]}>{procedures.standings[earlier.standing]}</Badge>
                </p>
                <Steps steps={earlier.steps} />
              </li>
            ))}
          </ol>
        </Disclosure>
      )}
    </section>
  );
}

export function ProceduresPage() {
  const [{ can }, { procedures, places, action }, write] = [useSession(), useWords(), useWrite()];
  const list = usePages<Revised>(`${usePerson().path}/procedures`);
  const add = can('memory:write') && (
    <FormButton
      label={procedures.add}
      icon={<Plus />}
      look="primary"
      submit={action.save}
      onSubmit={({ optional, lines }) =>
        write('procedures', { situation: optional('situation'), steps: lines('steps') })
      }
    >
      <Field label={procedures.situation} name="situation" maxLength={200} />
      <TextArea label={procedures.steps} hint={procedures.stepsHint} name="steps" required />
    </FormButton>
  );
  return (
    <Page title={places.procedures} lead={procedures.lead} actions={add}>
      <Listed query={list} empty={procedures.none}>
        {(items) => items.map((procedure) => <ProcedureCard key={procedure.id} procedure={procedure} />)}
      </Listed>
    </Page>
  );
}
