import { Pencil, Plus } from 'lucide-react';
import { useLocation } from 'wouter';
import type { Subject } from '@carethread/contracts';
import { hasStatus, subjectPath } from '../api/client';
import { useSession } from '../session/session';
import { personAddress } from '../shell/addresses';
import { FormButton } from '../ui/actions';
import { Field, Select } from '../ui/fields';
import type { Fields } from '../ui/fields';
import { localeOf, useLanguage, useWords } from '../wording/language';
import { usePerson } from './person';

function Settings({ subject }: { subject?: Subject }) {
  const [{ people }, { language }] = [useWords(), useLanguage()];
  const locale = subject?.locale ?? localeOf(language);
  const zone = subject?.timeZone ?? Intl.DateTimeFormat().resolvedOptions().timeZone;
  const zones = Object.fromEntries([zone, ...Intl.supportedValuesOf('timeZone')].sort().map((name) => [name, name]));
  return (
    <div className="pairs">
      <Select label={people.locale} name="locale" options={{ [locale]: locale, ...people.locales }} />
      <Select label={people.timeZone} name="timeZone" options={zones} defaultValue={zone} />
      <Field label={people.birthDate} name="birthDate" type="date" defaultValue={subject?.birthDate} />
      <Select label={people.sex} name="sex" options={people.sexes} defaultValue={subject?.sex} />
    </div>
  );
}

const settingsIn = ({ text, optional }: Fields) => ({
  locale: text('locale'),
  timeZone: text('timeZone'),
  birthDate: optional('birthDate'),
  sex: text('sex'),
});

export function AddPerson() {
  const [{ api }, { people }, [, go]] = [useSession(), useWords(), useLocation()];
  async function add(fields: Fields) {
    const id = fields.text('id');
    // The same route replaces the settings of someone who is already there.
    const isTaken = await api.call('GET', subjectPath(id)).then(
      () => true,
      (error: unknown) => (hasStatus(error, 404) ? false : Promise.reject(error)),
    );
    if (isTaken) throw new Error(people.taken);
    await api.call('PUT', subjectPath(id), settingsIn(fields));
    go(personAddress(id, 'chat'));
  }
  return (
    <FormButton label={people.add} icon={<Plus />} look="primary" submit={people.create} onSubmit={add}>
      <Field label={people.id} hint={people.idHint} name="id" maxLength={200} pattern=".*[^\s.].*" required />
      <Settings />
    </FormButton>
  );
}

export function EditPerson() {
  const [{ api }, { people, action }, { subject, path }] = [useSession(), useWords(), usePerson()];
  const { kind, identifiers, groups } = subject;
  const save = (fields: Fields) =>
    api.call('PUT', path, { kind, identifiers, groups, ...settingsIn(fields), status: fields.text('status') });
  return (
    <FormButton label={people.edit} icon={<Pencil />} submit={action.save} onSubmit={save}>
      <Settings subject={subject} />
      <Select
        label={people.status}
        hint={people.statusHint}
        name="status"
        options={people.statuses}
        defaultValue={subject.status}
      />
    </FormButton>
  );
}
