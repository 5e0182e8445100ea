import { useState } from 'react';
import type { ReactNode } from 'react';
import type { Subject } from '@carethread/contracts';
import { subjectPath } from '../api/client';
import { useRead } from '../api/queries';
import { SessionContext, useSession } from '../session/session';
import { FormButton } from '../ui/actions';
import { TextArea } from '../ui/fields';
import { Loaded, Loading } from '../ui/loaded';
import { Notice } from '../ui/notice';
import { useWords } from '../wording/language';
import { PersonContext } from './person';
import { PersonLine } from './person-line';

interface FrameProps {
  id: string;
  children: ReactNode;
}

function Framed({ id, children, setEmergency }: FrameProps & { setEmergency(isOn: boolean): void }) {
  const { api, can } = useSession();
  const { clearance: words } = useWords();
  const path = subjectPath(id);
  const subject = useRead<Subject>(path);
  const clearance = useRead<{ sees: 'all' | 'part' | 'nothing' }>(`${path}/clearance`);
  const sees = clearance.data?.sees ?? 'nothing';
  if (clearance.isPending) return <Loading />;
  return (
    <Loaded query={subject}>
      {(found) => (
        <PersonContext value={{ subject: found, path, isWhole: sees === 'all' }}>
          <div className="person-bar">
            <PersonLine subject={found} />
          </div>
          {sees !== 'all' && (
            <Notice tone="warning">
              {words[sees]}
              {can('emergency:open') && (
                <FormButton
                  label={words.open}
                  submit={words.open}
                  destructive
                  onSubmit={async ({ text }) => {
                    await api.call('POST', `${path}/emergency-access`, { reason: text('reason') });
                    setEmergency(true);
                  }}
                >
                  <TextArea label={words.reason} hint={words.reasonHint} name="reason" maxLength={500} required />
                </FormButton>
              )}
            </Notice>
          )}
          {api.purpose === 'emergency' && (
            <Notice tone="danger">
              {words.emergency}
              <button onClick={() => setEmergency(false)}>{words.leave}</button>
            </Notice>
          )}
          {children}
        </PersonContext>
      )}
    </Loaded>
  );
}

/** Says whose record is open and how much of it shows. An emergency purpose ends on leaving the record. */
export function PersonFrame(props: FrameProps) {
  const session = useSession();
  const [isEmergency, setEmergency] = useState(false);
  return (
    <SessionContext value={isEmergency ? { ...session, api: session.api.for('emergency') } : session}>
      <Framed {...props} setEmergency={setEmergency} />
    </SessionContext>
  );
}
