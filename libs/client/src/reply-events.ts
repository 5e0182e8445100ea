import { createParser } from 'eventsource-parser';
import type { EventSourceMessage } from 'eventsource-parser';
import { CarethreadError, errorOf } from './errors';
import type { Call, Transport } from './transport';
import type { MessageResult, ReplyEvent } from './types';

/** The server-sent events of a reply. It always ends in a result, or throws. */
export async function* replyEvents(transport: Transport, call: Call): AsyncGenerator<ReplyEvent, void> {
  const reader = (await transport.stream({ ...call, headers: { accept: 'text/event-stream' } })).getReader();
  const decoder = new TextDecoder();
  const events: EventSourceMessage[] = [];
  const parser = createParser({ onEvent: (event) => events.push(event) });
  try {
    for (;;) {
      const { done, value } = await transport.reading(call, () => reader.read());
      if (done) throw new CarethreadError('unreachable', 'the reply broke off: send it again with the same id');
      parser.feed(decoder.decode(value, { stream: true }));
      for (const { event, data } of events.splice(0)) {
        if (event === 'part') yield { type: 'part', text: (JSON.parse(data) as { text: string }).text };
        if (event === 'result') return yield { type: 'result', result: JSON.parse(data) as MessageResult };
        if (event !== 'error') continue;
        const { status, detail } = JSON.parse(data) as { status: number; detail: string };
        throw errorOf(status, detail);
      }
    }
  } finally {
    await reader.cancel().catch(() => undefined);
  }
}
