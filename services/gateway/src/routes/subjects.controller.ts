import { Body, Controller, Get, Inject, Put, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { pageQuery, responses, subjectBody } from '@carethread/contracts';
import type { PageQuery, SubjectBody } from '@carethread/contracts';
import { Store } from '@carethread/store';
import type { Caller, SubjectName } from '@carethread/store';
import { TheCaller, TheSubject } from '../access/access.guard';
import { Needs } from '../access/needs';
import { AboutSubject, Answers } from '../http/documented';
import { enrol } from '../inputs/enrolment';
import { Intake } from '../inputs/intake';

@ApiTags('Subjects')
@Controller('v1/subjects')
export class SubjectsController {
  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(Intake) private readonly intake: Intake,
  ) {}

  @Get()
  @Needs('subjects:read')
  @Answers('List subjects', responses.page(responses.subject))
  list(@TheCaller() caller: Caller, @Query({ schema: pageQuery }) query: PageQuery) {
    return this.store.subjects.page(caller.tenantId, query, caller.subjects);
  }

  @Put(':subject')
  @Needs('subjects:write')
  @AboutSubject()
  @Answers('Create a subject, or replace its settings', responses.subject)
  async put(
    @TheSubject() name: SubjectName,
    @Body({ schema: subjectBody }) body: SubjectBody,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    const subject = { id: name.externalId, ...body };
    const write = await enrol(this.store, name, subject);
    if (write) await this.intake.submit(name, reply, write);
    return this.read(name);
  }

  @Get(':subject')
  @Needs('subjects:read')
  @AboutSubject()
  @Answers("Read a subject's settings", responses.subject)
  read(@TheSubject() name: SubjectName) {
    return this.store.read(name, ({ subject }) => Promise.resolve(subject));
  }
}
