import type { Reader } from '../reader';
import { UnreadableFileError } from '../reader';
import { firstHeader, messagesOf } from './messages';
import { entriesOfMessage } from './read-message';

export { acknowledgement, type Verdict } from './ack';

export const hl7Reader: Reader = {
  recognise: (head) => (firstHeader(head) ? 'hl7v2' : undefined),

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
    if (messages === 0) throw new UnreadableFileError('The HL7 batch holds no message.');
  },
};
