import { Plus } from 'lucide-react';
import type { CaregiverGrant, EmergencyAccess } from '@carethread/contracts';
import { usePages } from '../api/queries';
import { usePerson } from '../people/person';
import { useSession } from '../session/session';
import { ActionButton, FormButton } from '../ui/actions';
import { Field, Select } from '../ui/fields';
import type { Fields } from '../ui/fields';
import { Listed } from '../ui/loaded';
import { Badge } from '../ui/notice';
import { Section } from '../ui/page';
import { useFormats } from '../wording/formats';
import { useWords } from '../wording/language';
import { fill } from '../wording/phrases';
import { LabelChecks, UntilField, untilIn } from './terms';

interface PermitsProps<P> {
  route: string;
  empty: string;
  describe(permit: P): string;
}

function Permits<P extends CaregiverGrant | EmergencyAccess>({ route, empty, describe }: PermitsProps<P>) {
  const [{ api, can }, { consent }, formats] = [useSession(), useWords(), useFormats()];
  const path = `${usePerson().path}/${route}`;
  return (
    <Listed query={usePages<P & { inForce: boolean }>(path)} empty={empty}>
      {(items) => (
        <ul className="card rows">
          {items.map((permit) => (
            <li key={permit.id} className="row spread">
              <div className="heading">
                <p className="row">
                  <strong>{describe(permit)}</strong>
                  <Badge tone={permit.inForce ? 'good' : 'plain'}>
                    {permit.inForce ? consent.inForce : consent.ended}
                  </Badge>
                  {permit.until && <Badge>{fill(consent.until, { at: formats.moment(permit.until) })}</Badge>}
                </p>
                <small>
                  <code>{permit.principal}</code> · {formats.moment(permit.at)}
                </small>
              </div>
              {permit.inForce && can('consent:write') && (
                <ActionButton label={consent.revoke} act={() => api.call('DELETE', `${path}/${permit.id}`)} />
              )}
            </li>
          ))}
        </ul>
      )}
    </Listed>
  );
}

export function Grants() {
  const [{ api, can }, { path }, { consent, action }, formats] = [useSession(), usePerson(), useWords(), useFormats()];
  const grant = (fields: Fields) =>
    api.call('POST', `${path}/grants`, {
      principal: fields.text('principal'),
      access: fields.text('access'),
      labels: fields.all('labels'),
      until: untilIn(fields, formats),
    });
  const add = can('consent:write') && (
    <FormButton label={consent.grant} icon={<Plus />} submit={action.save} onSubmit={grant}>
      <Field label={consent.principal} hint={consent.principalHint} name="principal" required />
      <Select label={consent.access} name="access" options={consent.accesses} />
      <LabelChecks legend={consent.opens} />
      <UntilField />
    </FormButton>
  );
  return (
    <Section title={consent.caregivers} actions={add}>
      <Permits<CaregiverGrant>
        route="grants"
        empty={consent.noGrants}
        describe={({ access, labels }) =>
          [consent.accesses[access], ...labels.map((one) => consent.labels[one])].join(' + ')
        }
      />
    </Section>
  );
}

export function Emergencies() {
  const { consent } = useWords();
  return (
    <Section title={consent.emergencies}>
      <Permits<EmergencyAccess>
        route="emergency-access"
        empty={consent.noEmergencies}
        describe={({ reason }) => reason ?? consent.emergencies}
      />
    </Section>
  );
}
