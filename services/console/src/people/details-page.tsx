import { Download, Trash2 } from 'lucide-react';
import { useLocation } from 'wouter';
import type { ErasureReceipt } from '@carethread/contracts';
import { useConversation } from '../chat/conversation';
import { useSession } from '../session/session';
import { ActionButton, FormButton } from '../ui/actions';
import { Field } from '../ui/fields';
import type { Fields } from '../ui/fields';
import { Page, Section, Terms } from '../ui/page';
import { saveJson } from '../ui/save-json';
import { useFormats } from '../wording/formats';
import { useWords } from '../wording/language';
import { fill, named } from '../wording/phrases';
import { usePerson } from './person';
import { EditPerson } from './person-form';
import { useReceipt } from './receipt';

function Erase() {
  const [{ api, me, signOut }, { erasure }, { subject, path }] = [useSession(), useWords(), usePerson()];
  const [showReceipt, conversation, [, go]] = [useReceipt(), useConversation(), useLocation()];
  async function erase({ text }: Fields) {
    if (text('id') !== subject.id.trim()) throw new Error(erasure.mismatch);
    const receipt = await api.call<ErasureReceipt>('DELETE', path, undefined, 'return=representation');
    conversation.clear();
    // A person's own key goes with them, so nothing more can be read with it.
    if (me.role === 'subject') {
      await showReceipt(receipt);
      return signOut();
    }
    go('/people');
    void showReceipt(receipt);
  }
  return (
    <FormButton
      label={erasure.erase}
      icon={<Trash2 />}
      look="destructive"
      submit={erasure.confirm}
      destructive
      onSubmit={erase}
    >
      <p>{erasure.lead}</p>
      <Field label={fill(erasure.type, { id: subject.id })} name="id" required />
    </FormButton>
  );
}

export function DetailsPage() {
  const [{ api, can }, { subject, path }, formats] = [useSession(), usePerson(), useFormats()];
  const { people, places, erasure } = useWords();
  const save = (route: string) => async () =>
    saveJson(`${subject.id}-${route}.json`, await api.call('GET', `${path}/${route}`));
  return (
    <Page title={places.details} actions={can('subjects:write') && <EditPerson />}>
      <div className="card">
        <Terms
          of={[
            [people.id, subject.id],
            [people.status, people.statuses[subject.status ?? 'active']],
            [people.locale, named(people.locales, subject.locale)],
            [people.timeZone, subject.timeZone],
            [people.birthDate, subject.birthDate && formats.date(subject.birthDate)],
            [people.sex, subject.sex && people.sexes[subject.sex]],
            [people.groups, subject.groups?.join(', ')],
            [people.identifiers, subject.identifiers?.map((one) => `${one.authority} ${one.value}`).join(', ')],
          ]}
        />
      </div>
      {can('memory:export') && (
        <Section title={people.export} lead={people.exportLead}>
          <div className="row">
            <ActionButton label={people.exportAll} icon={<Download />} act={save('export')} />
            <ActionButton label={people.exportFhir} icon={<Download />} act={save('fhir')} />
          </div>
        </Section>
      )}
      {can('subjects:erase') && (
        <Section title={erasure.title} lead={erasure.lead}>
          <div>
            <Erase />
          </div>
        </Section>
      )}
    </Page>
  );
}
