import { ReceiptText, Search } from 'lucide-react';
import { Decisions } from '../memory/decisions';
import { useReceipt } from '../people/receipt';
import { Explanation } from '../recall/explanation';
import { DialogButton } from '../ui/dialog';
import { Notice, UrgencyBadge } from '../ui/notice';
import { useWords } from '../wording/language';
import { Citations } from './citations';
import type { Turn } from './conversation';

export function Answer({ message, answer }: Turn) {
  const [{ chat, recall, erasure }, showReceipt] = [useWords(), useReceipt()];
  const { reply, context, induction, notifications, receipt, warnings = [] } = answer;
  return (
    <div className={`card answer ${reply.urgency}`}>
      <UrgencyBadge urgency={reply.urgency} />
      <p className="words">{reply.text}</p>
      {reply.draft && !reply.text.includes(reply.draft.text) && (
        <blockquote className="words">{reply.draft.text}</blockquote>
      )}
      {[...notifications.map(({ text }) => text), ...warnings].map((text, place) => (
        <Notice key={place} tone="warning">
          {text}
        </Notice>
      ))}
      {reply.citations.length > 0 && <Citations citations={reply.citations} recalled={context.items} />}
      {induction.length > 0 && (
        <div className="aside">
          <p className="caption">{chat.kept}</p>
          <Decisions entries={induction} />
        </div>
      )}
      <div className="row tools">
        {message.remember && context.items.length > 0 && (
          <DialogButton label={recall.why} icon={<Search />} look="quiet">
            {() => <Explanation recall={context} />}
          </DialogButton>
        )}
        {receipt && (
          <button className="quiet" onClick={() => showReceipt(receipt)}>
            <ReceiptText />
            {erasure.receipt}
          </button>
        )}
      </div>
    </div>
  );
}
