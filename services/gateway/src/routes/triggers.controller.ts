import { randomUUID } from 'node:crypto';
import { BadRequestException, Body, Controller, Delete, Get, Inject, Param, Post, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { eventBody, pageFrom, pageQuery, responses, snoozeBody, triggerBody } from '@carethread/contracts';
import type { EventBody, PageQuery, SnoozeBody, TriggerBody } from '@carethread/contracts';
import type { MemorySet } from '@carethread/memory';
import { Store } from '@carethread/store';
import type { SubjectName } from '@carethread/store';
import { TheSubject } from '../access/access.guard';
import { Needs } from '../access/needs';
import { AboutSubject, Answers, MayAnswerLater, SUBJECT_PATH } from '../http/documented';
import { ENROLMENT } from '../inputs/enrolment';
import { eventWrite } from '../inputs/event-write';
import { Intake } from '../inputs/intake';
import { found, now } from './presentation';
import { checkCondition } from './standard-units';

/** A source's id stands for the facts and procedures that came from it, or else for its episode. */
function memoryIdsOf(set: MemorySet, id: string): string[] {
  if (set.get(id)) return [id];
  const sourced = set.all().filter(({ sourceIds }) => sourceIds.includes(id));
  if (sourced.length === 0)
    throw new BadRequestException(`basedOn: the subject has no memory or source ${JSON.stringify(id)}`);
  const derived = sourced.filter(({ layer }) => layer !== 'L4');
  return (derived.length > 0 ? derived : sourced).map((memory) => memory.id);
}

@ApiTags('Triggers')
@AboutSubject()
@Controller(SUBJECT_PATH)
export class TriggersController {
  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(Intake) private readonly intake: Intake,
  ) {}

  @Post('triggers')
  @Needs('memory:write', 'memory:read')
  @Answers('Set a trigger', responses.trigger)
  @MayAnswerLater()
  create(
    @TheSubject() name: SubjectName,
    @Body({ schema: triggerBody }) body: TriggerBody,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    checkCondition(body.when);
    return this.intake.submit(name, reply, {
      claim: { namespace: 'trigger', id: body.id, body },
      work: async ({ memories, shared }) => {
        if (
          body.overrides !== undefined &&
          !(await shared.groupTriggers()).some(({ name }) => name === body.overrides)
        ) {
          throw new BadRequestException('overrides: there is no such group trigger');
        }
        const { set } = await memories.load();
        const trigger = { ...body, basedOn: body.basedOn.flatMap((id) => memoryIdsOf(set, id)) };
        return { request: { kind: 'trigger', trigger, backfill: body.backfill }, outcome: {} };
      },
    });
  }

  @Get('triggers')
  @Needs('memory:read')
  @Answers('List the active triggers', responses.page(responses.trigger))
  async list(@TheSubject() name: SubjectName, @Query({ schema: pageQuery }) query: PageQuery) {
    return pageFrom(await this.store.read(name, ({ triggers }) => triggers.list('active')), query);
  }

  @Delete('triggers/:trigger')
  @Needs('memory:write')
  @Answers('Cancel a trigger')
  cancel(@TheSubject() name: SubjectName, @Param('trigger', { schema: z.uuid() }) id: string) {
    return this.store.change(name, async ({ triggers, inputs }) => {
      const trigger = found(
        (await triggers.list()).find((candidate) => candidate.id === id),
        'trigger',
      );
      if (trigger.status === 'active') await triggers.save({ ...trigger, status: 'cancelled', nextAt: undefined });
      if (trigger.overrides) await inputs.enqueue(randomUUID(), ENROLMENT);
    });
  }

  @Post('triggers/:trigger/snooze')
  @Needs('memory:write', 'memory:read')
  @Answers('Silence a trigger until a time, or put off one that has fired', responses.trigger)
  @MayAnswerLater()
  snooze(
    @TheSubject() name: SubjectName,
    @Param('trigger', { schema: z.uuid() }) triggerId: string,
    @Body({ schema: snoozeBody }) body: SnoozeBody,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    if (body.until <= now()) throw new BadRequestException('until: must be in the future');
    return this.intake.submit(name, reply, {
      work: async ({ triggers }) => {
        const open = (await triggers.list()).filter(({ status }) => status === 'active' || status === 'done');
        found(
          open.find(({ id }) => id === triggerId),
          'trigger',
        );
        return { request: { kind: 'snooze', triggerId, ...body, backfill: false }, outcome: {} };
      },
    });
  }

  @Post('events')
  @Needs('memory:write', 'memory:read')
  @Answers('Report an event, and see the triggers that it fired', responses.firings)
  @MayAnswerLater()
  report(
    @TheSubject() name: SubjectName,
    @Body({ schema: eventBody }) body: EventBody,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    return this.intake.submit(name, reply, eventWrite(body));
  }

  @Get('notifications')
  @Needs('memory:read')
  @Answers('List what has fired, newest first', responses.page(responses.notification))
  async notifications(@TheSubject() name: SubjectName, @Query({ schema: pageQuery }) query: PageQuery) {
    return pageFrom(await this.store.read(name, ({ triggers }) => triggers.notifications()), query);
  }
}
