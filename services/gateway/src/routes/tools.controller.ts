import {
  Body,
  Controller,
  Get,
  Inject,
  NotFoundException,
  Param,
  Post,
  Query,
  Res,
  ServiceUnavailableException,
} from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import {
  callerId,
  pageFrom,
  pageQuery,
  responses,
  toolAnswer,
  toolBody,
  toolEntry,
  toolQuery,
} from '@carethread/contracts';
import type { PageQuery, ToolBody, ToolEntry, ToolQuery } from '@carethread/contracts';
import { Store } from '@carethread/store';
import type { SubjectName } from '@carethread/store';
import { TheSubject } from '../access/access.guard';
import { Needs } from '../access/needs';
import { AboutSubject, Answers, SUBJECT_PATH } from '../http/documented';
import { Intake } from '../inputs/intake';
import { now } from './presentation';

@ApiTags('Tools')
@Controller()
export class ToolsController {
  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(Intake) private readonly intake: Intake,
  ) {}

  @Get('v1/tools')
  @Needs('knowledge:read')
  @Answers('List the tools, each with the JSON Schema of its input', responses.page(toolEntry))
  async list(@Query({ schema: pageQuery }) query: PageQuery) {
    return pageFrom(await this.catalogue(), query);
  }

  @Post(`${SUBJECT_PATH}/tools/:name`)
  @Needs('memory:read')
  @AboutSubject()
  @Answers("Run one tool on a subject's memory. Nothing of the call is kept", toolAnswer)
  async call(
    @TheSubject() subject: SubjectName,
    @Param('name', { schema: callerId }) tool: string,
    @Query({ schema: toolQuery }) { at }: ToolQuery,
    @Body({ schema: toolBody }) input: ToolBody,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    const names = (await this.catalogue()).map(({ name }) => name);
    if (!names.includes(tool)) throw new NotFoundException(`there is no such tool: use one of ${names.join(', ')}`);
    return this.intake.submit(subject, reply, {
      work: () => ({ request: { kind: 'tool', tool, input, at: at ?? now(), backfill: false }, outcome: {} }),
    });
  }

  private async catalogue(): Promise<ToolEntry[]> {
    const tools = await this.store.tools.list();
    if (!tools) throw new ServiceUnavailableException('the action service has not started yet: try again shortly');
    return tools;
  }
}
