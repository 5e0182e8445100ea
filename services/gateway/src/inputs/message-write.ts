import { randomUUID } from 'node:crypto';
import { taskStackOf } from '@carethread/contracts';
import type { MessageBody } from '@carethread/contracts';
import { futureWarnings } from './write';
import type { Write } from './write';

export function messageWrite(body: MessageBody): Write {
  const { id, text, speaker, remember, budgetChars, backfill, task, entities, confidence, labels } = body;
  return {
    claim: remember ? { namespace: 'source', id, body } : undefined,
    // The present is read under the subject's lock, so that the order of inputs is also the order of their times.
    work: (_scope, inputId) => {
      const { occurredAt = new Date().toISOString() } = body;
      const sourceId = id ?? inputId;
      const utterance = {
        sourceId,
        episodeId: randomUUID(),
        occurredAt,
        speaker,
        text,
        tasks: taskStackOf(task),
        entities,
        confidence,
        labels,
      };
      return {
        request: { kind: 'message', utterance, remember, budgetChars, backfill },
        outcome: { sourceIds: [sourceId], warnings: futureWarnings('occurredAt', [occurredAt]) },
      };
    },
  };
}
