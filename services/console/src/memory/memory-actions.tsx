import { History, Pencil, Pin, PinOff, Trash2 } from 'lucide-react';
import type { ErasureReceipt } from '@carethread/contracts';
import type { Shown } from '../api/answers';
import { useConversation } from '../chat/conversation';
import { usePerson } from '../people/person';
import { useReceipt } from '../people/receipt';
import { useSession, voicesOf } from '../session/session';
import { ActionButton, FormButton } from '../ui/actions';
import { DialogButton } from '../ui/dialog';
import { TextArea } from '../ui/fields';
import { useWords } from '../wording/language';
import { MemoryHistory } from './memory-history';

export function MemoryActions({ memory }: { memory: Shown }) {
  const [{ api, can, me }, { memory: words, action }] = [useSession(), useWords()];
  const [showReceipt, conversation] = [useReceipt(), useConversation()];
  const path = `${usePerson().path}/memories/${memory.id}`;
  const amend = (change: object) => api.call('PATCH', path, { ...change, speaker: { role: voicesOf(me.role)[0] } });
  const stands = memory.status === 'active' || memory.status === 'disputed';
  const isInferred = memory.layer === 'L2' && memory.section === 'patterns';
  async function forget() {
    const { receipt } = await api.call<{ receipt?: ErasureReceipt }>('DELETE', path);
    conversation.clear();
    if (receipt) void showReceipt(receipt);
  }
  return (
    <div className="row tools" role="group" aria-label={memory.text}>
      <DialogButton label={words.history} icon={<History />} look="quiet">
        {() => <MemoryHistory memory={memory} />}
      </DialogButton>
      {can('memory:write') && stands && !isInferred && (
        <>
          <FormButton
            label={words.correct}
            icon={<Pencil />}
            look="quiet"
            submit={action.save}
            onSubmit={({ text }) => amend({ text: text('text') })}
          >
            <TextArea
              label={words.correction}
              hint={words.correctionHint}
              name="text"
              defaultValue={memory.text}
              required
            />
          </FormButton>
          <ActionButton
            label={memory.pinned ? words.unpin : words.pin}
            icon={memory.pinned ? <PinOff /> : <Pin />}
            look="quiet"
            act={() => amend({ pinned: !memory.pinned })}
          />
        </>
      )}
      {can('memory:forget') && (
        <FormButton
          label={words.forget}
          icon={<Trash2 />}
          look="quiet"
          submit={words.forgetNow}
          destructive
          onSubmit={forget}
        >
          <blockquote>{memory.text}</blockquote>
          <p>{words.forgetLead}</p>
        </FormButton>
      )}
    </div>
  );
}
