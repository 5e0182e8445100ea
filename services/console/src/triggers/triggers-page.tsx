import { BellOff } from 'lucide-react';
import type { Notification, Trigger } from '@carethread/contracts';
import { usePages } from '../api/queries';
import { usePerson } from '../people/person';
import { useSession } from '../session/session';
import { FormButton } from '../ui/actions';
import { Listed } from '../ui/loaded';
import { Badge, UrgencyBadge } from '../ui/notice';
import { Page, Section } from '../ui/page';
import { useFormats } from '../wording/formats';
import { useWords } from '../wording/language';
import { fill } from '../wording/phrases';
import { conditionOf } from './condition';
import { NewTrigger } from './new-trigger';

function TriggerRow({ trigger: { id, when, then, nextAt, snooze, copyOf } }: { trigger: Trigger }) {
  const [{ api, can }, { path }, words, formats] = [useSession(), usePerson(), useWords(), useFormats()];
  const { triggers } = words;
  const condition = conditionOf(when, words, formats);
  return (
    <li className="row spread">
      <div className="heading">
        <strong className="statement">{then.text || condition}</strong>
        <p className="row muted">
          {condition}
          {nextAt && !('at' in when) && <Badge>{fill(triggers.next, { at: formats.moment(nextAt) })}</Badge>}
          {snooze && <Badge tone="warning">{fill(triggers.snoozed, { at: formats.moment(snooze.until) })}</Badge>}
          {copyOf && <Badge tone="info">{fill(triggers.group, { group: copyOf.group })}</Badge>}
        </p>
      </div>
      {can('memory:write') && (
        <FormButton
          label={triggers.cancel}
          icon={<BellOff />}
          look="quiet"
          title={triggers.cancelNow}
          submit={triggers.cancelNow}
          destructive
          onSubmit={() => api.call('DELETE', `${path}/triggers/${id}`)}
        >
          <blockquote>{then.text || condition}</blockquote>
        </FormButton>
      )}
    </li>
  );
}

export function TriggersPage() {
  const [{ can }, { path }, { triggers, places }, formats] = [useSession(), usePerson(), useWords(), useFormats()];
  const active = usePages<Trigger>(`${path}/triggers`);
  const fired = usePages<Notification>(`${path}/notifications`);
  return (
    <Page title={places.triggers} lead={triggers.lead} actions={can('memory:write') && <NewTrigger />}>
      <Section title={triggers.active}>
        <Listed query={active} empty={triggers.none}>
          {(items) => (
            <ul className="card rows">
              {items.map((trigger) => (
                <TriggerRow key={trigger.id} trigger={trigger} />
              ))}
            </ul>
          )}
        </Listed>
      </Section>
      <Section title={triggers.fired}>
        <Listed query={fired} empty={triggers.noneFired}>
          {(items) => (
            <ul className="card rows">
              {items.map(({ id, text, firedAt, urgency, late }) => (
                <li key={id} className="heading">
                  <p className="words">{text}</p>
                  <p className="row">
                    <UrgencyBadge urgency={urgency} />
                    {late && <Badge>{triggers.late}</Badge>}
                    <small>{formats.moment(firedAt)}</small>
                  </p>
                </li>
              ))}
            </ul>
          )}
        </Listed>
      </Section>
    </Page>
  );
}
