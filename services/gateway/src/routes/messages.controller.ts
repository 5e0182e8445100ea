import { Body, Controller, Get, Inject, Param, Post, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { messageBody, responses } from '@carethread/contracts';
import type { MessageBody } from '@carethread/contracts';
import { Store } from '@carethread/store';
import type { SubjectName } from '@carethread/store';
import { TheSubject } from '../access/access.guard';
import { Needs } from '../access/needs';
import { AboutSubject, Answers, MayAnswerLater, MayStream, SUBJECT_PATH } from '../http/documented';
import { answerOf } from '../inputs/answers';
import { Intake } from '../inputs/intake';
import { messageWrite } from '../inputs/message-write';
import { found } from './presentation';

@ApiTags('Conversation')
@AboutSubject()
@Controller(SUBJECT_PATH)
export class MessagesController {
  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(Intake) private readonly intake: Intake,
  ) {}

  @Post('messages')
  @Needs('memory:write', 'memory:read')
  @Answers('Send a message: it is answered from memory, and what matters in it is kept', responses.message)
  @MayAnswerLater()
  @MayStream()
  send(
    @TheSubject() name: SubjectName,
    @Body({ schema: messageBody }) body: MessageBody,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    return this.intake.converse(name, reply, messageWrite(body));
  }

  @Get('inputs/:input')
  @Needs('memory:read')
  @Answers('Follow a write that was answered with 202', responses.inputStatus)
  async status(@TheSubject() name: SubjectName, @Param('input', { schema: z.uuid() }) id: string) {
    const { kind, status, outcome } = found(await this.store.read(name, ({ inputs }) => inputs.collect(id)), 'input');
    return { id, status, result: outcome && answerOf(kind, outcome), plan: outcome?.plan };
  }
}
