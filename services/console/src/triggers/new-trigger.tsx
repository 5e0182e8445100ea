import { Plus } from 'lucide-react';
import { useState } from 'react';
import type { Threshold, When } from '@carethread/contracts';
import { usePerson } from '../people/person';
import { useSession } from '../session/session';
import { FormButton } from '../ui/actions';
import { Field, Select } from '../ui/fields';
import type { Fields } from '../ui/fields';
import { useFormats } from '../wording/formats';
import type { Formats } from '../wording/formats';
import { useWords } from '../wording/language';
import type { Words } from '../wording/language';
import { fill, named } from '../wording/phrases';

type Kind = keyof Words['triggers']['kinds'];

/** The unit is chosen with the metric, since a bound in the wrong one would never fire, or always. */
const MEASURES = [
  ['glucose', 'mmol/L'],
  ['glucose', 'mg/dL'],
  ['systolic', 'mmHg'],
  ['diastolic', 'mmHg'],
  ['heart-rate', '/min'],
  ['spo2', '%'],
  ['temperature', '°C'],
  ['temperature', '°F'],
  ['weight', 'kg'],
  ['weight', 'lb'],
  ['hba1c', '%'],
] as const;

function whenIn({ text }: Fields, formats: Formats): When {
  const [metric, unit] = MEASURES[Number(text('measure'))] ?? MEASURES[0];
  const [hour, minute] = text('time').split(':').map(Number);
  const forms: Record<Kind, () => When> = {
    at: () => ({ at: formats.instant(text('at')) }),
    daily: () => ({ every: `${minute} ${hour} * * *` }),
    threshold: () => ({ metric, unit, op: text('op') as Threshold['op'], value: Number(text('value')) }),
    silence: () => ({ silence: `P${Number(text('days'))}D` }),
  };
  return forms[text('kind') as Kind]();
}

function ConditionFields() {
  const [{ triggers, metrics, condition }, { subject }, formats] = [useWords(), usePerson(), useFormats()];
  const [kind, setKind] = useState('at');
  const hint = fill(triggers.clock, { zone: subject.timeZone });
  const measures = Object.fromEntries(
    MEASURES.map(([metric, unit], place) => [place, `${named(metrics, metric)} (${unit})`]),
  );
  const present = formats.on(Date.now()).toISO()?.slice(0, 16);
  return (
    <>
      <Select
        label={triggers.kind}
        name="kind"
        options={triggers.kinds}
        onChange={({ target }) => setKind(target.value)}
      />
      {kind === 'at' && (
        <Field label={triggers.at} hint={hint} name="at" type="datetime-local" min={present} required />
      )}
      {kind === 'daily' && <Field label={triggers.time} hint={hint} name="time" type="time" required />}
      {kind === 'silence' && <Field label={triggers.days} name="days" type="number" min={1} max={3650} required />}
      {kind === 'threshold' && (
        <div className="pairs">
          <Select label={triggers.measure} name="measure" options={measures} />
          <Select label={triggers.op} name="op" options={condition.ops} />
          <Field label={triggers.value} name="value" type="number" step="any" required />
        </div>
      )}
    </>
  );
}

export function NewTrigger() {
  const [{ api }, { path }, { triggers, action }, formats] = [useSession(), usePerson(), useWords(), useFormats()];
  const set = (fields: Fields) =>
    api.call('POST', `${path}/triggers`, {
      when: whenIn(fields, formats),
      then: { text: fields.text('text') },
      once: fields.text('kind') === 'at',
    });
  return (
    <FormButton label={triggers.add} icon={<Plus />} look="primary" submit={action.save} onSubmit={set}>
      <Field label={triggers.text} name="text" maxLength={2000} required />
      <ConditionFields />
    </FormButton>
  );
}
