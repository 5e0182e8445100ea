import { BadRequestException, Inject, Injectable } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import type { SubjectName } from '@carethread/store';
import { answerOf } from './answers';
import { streamIfAsked } from './reply-stream';
import { Submissions } from './submissions';
import type { Write } from './write';

export { futureWarnings, type Write } from './write';

/** Refuses a write whose answer would be gone before the caller came back for it. */
const answerableLater = (write: Write): Write => ({
  ...write,
  work: async (scope, inputId) => {
    const work = await write.work(scope, inputId);
    if (work.request.kind === 'message' && !work.request.remember) {
      throw new BadRequestException(
        'remember: false cannot be combined with Prefer: respond-async, as its reply is not kept',
      );
    }
    if (work.request.kind === 'tool') {
      throw new BadRequestException('a tool cannot be called with Prefer: respond-async, as its answer is not kept');
    }
    return work;
  },
});

/** Submits a write for an HTTP request, and answers as its `Prefer` and `Accept` headers ask. */
@Injectable()
export class Intake {
  constructor(@Inject(Submissions) private readonly submissions: Submissions) {}

  /** As `submit`, but in server-sent events for a caller that accepts them. */
  converse(name: SubjectName, reply: FastifyReply, write: Write): Promise<unknown> {
    return streamIfAsked(reply, (onAccepted) => this.submit(name, reply, write, onAccepted));
  }

  async submit(
    name: SubjectName,
    reply: FastifyReply,
    write: Write,
    onAccepted?: (id: string) => void,
  ): Promise<unknown> {
    const later = /\brespond-async\b/i.test(String(reply.request.headers['prefer'] ?? ''));
    const accepted = await this.submissions.accept(name, later ? answerableLater(write) : write);
    const { id } = accepted;

    void reply.header('location', `/v1/subjects/${encodeURIComponent(name.externalId)}/inputs/${id}`);
    if (later) {
      void reply.status(202).header('preference-applied', 'respond-async');
      return { id, status: 'queued' };
    }
    onAccepted?.(id);
    const { kind, outcome } = await this.submissions.settled(accepted);
    void reply.removeHeader('location');
    return answerOf(kind, outcome);
  }
}
