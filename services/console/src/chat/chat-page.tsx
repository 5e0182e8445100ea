import { SendHorizontal } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import type { KeyboardEvent } from 'react';
import { v4 as uuid } from 'uuid';
import type { MessageAnswer } from '../api/answers';
import { useChange } from '../api/queries';
import { usePerson } from '../people/person';
import { useSession, voicesOf } from '../session/session';
import type { Voice } from '../session/session';
import { Check, Select } from '../ui/fields';
import { Loading } from '../ui/loaded';
import { Failure } from '../ui/notice';
import { Page } from '../ui/page';
import { useWords } from '../wording/language';
import { Answer } from './answer';
import { useConversation } from './conversation';
import type { Message } from './conversation';

/** Enter also confirms a candidate in a Chinese input method, which must not send. Safari marks that by 229 alone. */
function sendOnEnter(event: KeyboardEvent<HTMLTextAreaElement>): void {
  if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing || event.keyCode === 229) return;
  event.preventDefault();
  event.currentTarget.form?.requestSubmit();
}

export function ChatPage() {
  const [{ api, me }, { path }, { chat, places, authority }] = [useSession(), usePerson(), useWords()];
  const { turns, add } = useConversation();
  const voices = voicesOf(me.role);
  const [text, setText] = useState('');
  const [role, setRole] = useState(voices[0]);
  const [remember, setRemember] = useState(true);
  const box = useRef<HTMLTextAreaElement>(null);
  const send = useChange(async (message: Message) =>
    add({ message, answer: await api.call<MessageAnswer>('POST', `${path}/messages`, message) }),
  );
  const waiting = send.isPending && turns.at(-1)?.message.id !== send.variables.id ? send.variables : undefined;
  useEffect(() => {
    // To the start of the last turn, since what is urgent comes first in a reply.
    [...document.querySelectorAll('.said')].at(-1)?.scrollIntoView();
  }, [turns.length, waiting]);

  function submit() {
    if (!text.trim() || waiting) return;
    const failed = send.isError ? send.variables : undefined;
    // A message whose answer was lost keeps its id, so that sending it again does not store it twice.
    const isRetry = failed?.text === text && failed.speaker.role === role && failed.remember === remember;
    const message = isRetry ? failed : { id: uuid(), text, speaker: { role }, remember };
    send.mutate(message, { onError: () => setText((typed) => typed || text) });
    setText('');
  }

  function suggest(example: string) {
    setText(example);
    box.current?.focus();
  }

  return (
    <Page title={places.chat} lead={chat.lead}>
      <div className="conversation" role="log" aria-label={places.chat}>
        {turns.map((turn) => (
          <div className="stack tight" key={turn.message.id}>
            <p className="said">{turn.message.text}</p>
            <Answer {...turn} />
          </div>
        ))}
        {waiting && <p className="said">{waiting.text}</p>}
        {waiting && <Loading />}
        {turns.length === 0 && !waiting && (
          <div className="examples">
            <p className="muted">{chat.try}</p>
            {chat.examples.map((example) => (
              <button key={example} onClick={() => suggest(example)}>
                {example}
              </button>
            ))}
          </div>
        )}
      </div>
      <form
        className="card composer"
        onSubmit={(event) => {
          event.preventDefault();
          submit();
        }}
      >
        <Failure error={send.error} />
        <textarea
          ref={box}
          rows={2}
          aria-label={chat.message}
          placeholder={chat.placeholder}
          value={text}
          onChange={({ target }) => setText(target.value)}
          onKeyDown={sendOnEnter}
        />
        <div className="row">
          {voices.length > 1 && (
            <Select
              label={chat.speaker}
              options={Object.fromEntries(voices.map((voice) => [voice, authority[voice]]))}
              value={role}
              onChange={({ target }) => setRole(target.value as Voice)}
            />
          )}
          <Check label={chat.remember} checked={remember} onChange={({ target }) => setRemember(target.checked)} />
          <button className="primary" aria-busy={Boolean(waiting)}>
            <SendHorizontal />
            {chat.send}
          </button>
        </div>
      </form>
    </Page>
  );
}
