import {
  BadRequestException,
  Body,
  ConflictException,
  Controller,
  Get,
  Inject,
  Param,
  Post,
  Query,
  Res,
} from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { consolidationBody, pageFrom, pageQuery, responses } from '@carethread/contracts';
import type { ConsolidationBody, PageQuery, WindowLog } from '@carethread/contracts';
import { holdsAt, type MemorySet } from '@carethread/memory';
import { Store } from '@carethread/store';
import type { SubjectName } from '@carethread/store';
import { TheSubject } from '../access/access.guard';
import { Needs } from '../access/needs';
import { NeedsWholeRecord } from '../consent/whole-record';
import { AboutSubject, Answers, MayAnswerLater, SUBJECT_PATH } from '../http/documented';
import { Intake, type Write } from '../inputs/intake';
import { found, now, shown } from './presentation';

/** The stored log holds ids only, so a forgotten memory reads as null. */
const readable = (window: WindowLog, memories: MemorySet): WindowLog => ({
  ...window,
  log: window.log.map((entry) => ({ texts: entry.memoryIds.map((id) => memories.get(id)?.text || null), ...entry })),
});

@ApiTags('Consolidation')
@AboutSubject()
@Controller(SUBJECT_PATH)
export class ConsolidationsController {
  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(Intake) private readonly intake: Intake,
  ) {}

  @Post('consolidations')
  @NeedsWholeRecord()
  @Needs('memory:consolidate', 'memory:read')
  @Answers('Run a consolidation window now, or see what it would do', responses.windowLog)
  @MayAnswerLater()
  run(
    @TheSubject() name: SubjectName,
    @Body({ schema: consolidationBody }) body: ConsolidationBody,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    if (body.dryRun && /\brespond-async\b/i.test(String(reply.request.headers['prefer'] ?? '')))
      throw new BadRequestException('dryRun cannot be combined with Prefer: respond-async, as its log is not kept');
    return this.submit(name, reply, () => ({
      request: { kind: 'consolidation', ...body, at: body.at ?? now() },
      outcome: {},
    }));
  }

  @Post('consolidations/:window/undo')
  @NeedsWholeRecord()
  @Needs('memory:consolidate', 'memory:read')
  @Answers('Undo what a window did, and leave what has happened since', responses.windowLog)
  @MayAnswerLater()
  undo(
    @TheSubject() name: SubjectName,
    @Param('window', { schema: z.uuid() }) id: string,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    return this.submit(name, reply, async ({ windows }) => {
      if (found(await windows.log(id), 'window').cause === 'undo')
        throw new ConflictException('an undo cannot be undone');
      return { request: { kind: 'consolidation', at: now(), undo: id, backfill: false }, outcome: {} };
    });
  }

  @Get('consolidations')
  @Needs('memory:read')
  @Answers('List past windows, newest first', responses.page(responses.windowLog))
  list(@TheSubject() name: SubjectName, @Query({ schema: pageQuery }) query: PageQuery) {
    return this.store.read(name, async ({ windows, memories }) => {
      const [all, { set }] = [await windows.logs(), await memories.load()];
      const undos = new Map(all.map(({ undoes, id }) => [undoes, id]));
      const page = pageFrom(all, query);
      return {
        ...page,
        items: page.items.map((window) => ({ ...readable(window, set), undoneBy: undos.get(window.id) })),
      };
    });
  }

  @Get('patterns')
  @Needs('memory:read')
  @Answers('The inferred patterns that hold, with their support and counter-examples', responses.page(responses.memory))
  async patterns(@TheSubject() name: SubjectName, @Query({ schema: pageQuery }) query: PageQuery) {
    const [loaded, at] = [await this.store.read(name, ({ memories }) => memories.load()), now()];
    const holding = loaded.set.patterns().filter((pattern) => holdsAt(pattern, at));
    return pageFrom(
      holding.map((pattern) => shown(loaded, pattern, at)),
      query,
    );
  }

  private async submit(name: SubjectName, reply: FastifyReply, work: Write['work']) {
    const answer = await this.intake.submit(name, reply, { work });
    if (reply.statusCode === 202) return answer;
    return readable(answer as WindowLog, (await this.store.read(name, ({ memories }) => memories.load())).set);
  }
}
