import type { Reader } from '../reader';
import { UnreadableFileError } from '../reader';
import { firstHeader, messagesOf } from './messages';
import { entriesOfMessage } from './read-message';

export { acknowledgement, type Verdict } from './ack';

/** Segments without a whole header are taken in order to be refused, lest they pass for a note. */
const FRAGMENT = /^(?:MSH|PID|EVN|PV1|ORC|OB[RX])\|/;

export const hl7Reader: Reader = {
  recognise: (head) => (firstHeader(head) || FRAGMENT.test(head.text.trimStart()) ? 'hl7v2' : undefined),

  async *read(source, context) {
    let messages = 0;
    let followsPatient = false;
    for await (const message of messagesOf(source)) {
      messages++;
      for await (const entry of entriesOfMessage(message, context, followsPatient)) {
        followsPatient ||= entry.type === 'patient';
        yield entry;
      }
    }
    if (messages === 0)
      throw new UnreadableFileError('The HL7 file holds no message: none starts with a whole MSH segment.');
  },
};
