import { useState } from 'react';
import type { Consent, ConsentPurpose } from '@carethread/contracts';
import { useAll, usePages } from '../api/queries';
import { usePerson } from '../people/person';
import { useSession } from '../session/session';
import { FormButton } from '../ui/actions';
import { Select } from '../ui/fields';
import type { Fields } from '../ui/fields';
import { Listed, Loaded } from '../ui/loaded';
import { Badge } from '../ui/notice';
import { Disclosure, Page } from '../ui/page';
import { useFormats } from '../wording/formats';
import { useWords } from '../wording/language';
import { fill } from '../wording/phrases';
import { Emergencies, Grants } from './permits';
import { LabelChecks, UntilField, untilIn } from './terms';

function Decision({ given }: { given?: Consent }) {
  const [{ consent, condition }, formats] = [useWords(), useFormats()];
  if (!given) return <Badge>{consent.undecided}</Badge>;
  const { decision, withhold, until } = given;
  const hasEnded = until !== undefined && Date.parse(until) <= Date.now();
  const labels = withhold.map((label) => consent.labels[label]).join(condition.comma);
  return (
    <>
      <Badge tone={decision === 'permit' && !hasEnded ? 'good' : 'danger'}>
        {hasEnded ? consent.ended : consent.decisions[decision]}
      </Badge>
      {labels && <Badge tone="warning">{fill(consent.without, { labels })}</Badge>}
      {until && <Badge>{fill(consent.until, { at: formats.date(until) })}</Badge>}
    </>
  );
}

interface PurposeProps {
  purpose: ConsentPurpose;
  given?: Consent;
}

function DecisionFields({ purpose, given }: PurposeProps) {
  const { consent } = useWords();
  const [decision, setDecision] = useState<string>(given?.decision ?? 'permit');
  return (
    <>
      <Select
        label={consent.decision}
        name="decision"
        options={consent.decisions}
        value={decision}
        onChange={({ target }) => setDecision(target.value)}
      />
      {decision === 'permit' && purpose !== 'outside-llm' && (
        <LabelChecks legend={consent.withhold} checked={given?.withhold} />
      )}
      {decision === 'permit' && <UntilField until={given?.until} />}
    </>
  );
}

function PurposeRow({ purpose, given }: PurposeProps) {
  const [{ api, can }, { path }, formats] = [useSession(), usePerson(), useFormats()];
  const { consent, purposes, action } = useWords();
  const record = (fields: Fields) =>
    api.call('POST', `${path}/consents`, {
      purpose,
      decision: fields.text('decision'),
      withhold: fields.all('labels'),
      until: untilIn(fields, formats),
    });
  return (
    <li className="row spread">
      <div className="heading">
        <p className="row">
          <strong>{purposes[purpose]}</strong>
          <Decision given={given} />
        </p>
        <p className="muted">{consent.meanings[purpose]}</p>
      </div>
      {can('consent:write') && (
        <FormButton label={consent.change} title={purposes[purpose]} submit={action.save} onSubmit={record}>
          <DecisionFields purpose={purpose} given={given} />
        </FormButton>
      )}
    </li>
  );
}

function PastDecisions() {
  const [{ consent, purposes, role }, formats] = [useWords(), useFormats()];
  return (
    <Listed query={usePages<Consent>(`${usePerson().path}/consents/history`)} empty={consent.noHistory}>
      {(items) => (
        <ol className="thread">
          {items.map((given) => (
            <li key={given.id}>
              <p className="row">
                {purposes[given.purpose]}
                <Decision given={given} />
              </p>
              <small>
                {role[given.by.role]} · {formats.moment(given.at)}
              </small>
            </li>
          ))}
        </ol>
      )}
    </Listed>
  );
}

export function ConsentPage() {
  const { consent, places } = useWords();
  const decisions = useAll<Consent>(`${usePerson().path}/consents`);
  return (
    <Page title={places.consent} lead={consent.lead}>
      <Loaded query={decisions}>
        {(all) => (
          <ul className="card rows">
            {(Object.keys(consent.meanings) as ConsentPurpose[]).map((purpose) => (
              <PurposeRow key={purpose} purpose={purpose} given={all.find((one) => one.purpose === purpose)} />
            ))}
          </ul>
        )}
      </Loaded>
      <Disclosure summary={consent.history}>
        <PastDecisions />
      </Disclosure>
      <Grants />
      <Emergencies />
    </Page>
  );
}
