import {
  Body,
  ConflictException,
  Controller,
  Delete,
  Get,
  Inject,
  Param,
  Patch,
  Post,
  Query,
  Res,
} from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { Lexicon } from '@carethread/clinical';
import { amendmentBody, memoriesBody, memoriesQuery, pageFrom, pageQuery, responses } from '@carethread/contracts';
import type {
  AmendmentBody,
  MemoriesBody,
  MemoriesQuery,
  Memory,
  MemoryChange,
  PageQuery,
} from '@carethread/contracts';
import { Labeller } from '@carethread/memory';
import { Store, WithheldError } from '@carethread/store';
import type { LoadedMemories, SubjectName } from '@carethread/store';
import { TheSubject } from '../access/access.guard';
import { Needs } from '../access/needs';
import { AboutSubject, Answers, MayAnswerLater, SUBJECT_PATH } from '../http/documented';
import { Intake } from '../inputs/intake';
import { memoriesWrite } from '../inputs/memories-write';
import { found, now, shown } from './presentation';

const MemoryId = () => Param('memory', { schema: z.uuid() });

@ApiTags('Memories')
@AboutSubject()
@Controller(`${SUBJECT_PATH}/memories`)
export class MemoriesController {
  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(Intake) private readonly intake: Intake,
    @Inject(Lexicon) private readonly lexicon: Lexicon,
  ) {}

  @Post()
  @Needs('memory:write')
  @Answers('Store texts without replying', responses.storedMemories)
  @MayAnswerLater()
  remember(
    @TheSubject() name: SubjectName,
    @Body({ schema: memoriesBody }) body: MemoriesBody,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    return this.intake.submit(name, reply, memoriesWrite(body));
  }

  @Get()
  @Needs('memory:read')
  @Answers('List memories of every period and status, newest first', responses.page(responses.memory))
  async list(@TheSubject() name: SubjectName, @Query({ schema: memoriesQuery }) query: MemoriesQuery) {
    const loaded = await this.store.read(name, ({ memories }) => memories.load());
    const page = pageFrom(
      loaded.set
        .all()
        .filter(({ layer }) => layer === (query.layer ?? layer))
        .reverse(),
      query,
    );
    return { ...page, items: page.items.map((memory) => this.labelled(loaded, memory)) };
  }

  @Get(':memory')
  @Needs('memory:read')
  @Answers('Read one memory', responses.memory)
  async read(@TheSubject() name: SubjectName, @MemoryId() id: string) {
    const loaded = await this.store.read(name, ({ memories }) => memories.load());
    return this.labelled(loaded, found(loaded.set.get(id), 'memory'));
  }

  @Get(':memory/history')
  @Needs('memory:read')
  @Answers(
    "Read a memory's revisions, oldest first; for a fact, those of every period of the same thing",
    responses.page(responses.memory),
  )
  history(@TheSubject() name: SubjectName, @MemoryId() id: string, @Query({ schema: pageQuery }) query: PageQuery) {
    return this.store.read(name, async ({ memories }) => {
      const loaded = await memories.load();
      const memory = found(loaded.set.get(id), 'memory');
      const periods =
        memory.layer === 'L2' && memory.section !== 'patterns'
          ? loaded.set.facts().filter(({ key }) => key === memory.key)
          : [memory];
      const revisions = [];
      for (const period of periods.sort((a, b) => a.validFrom.localeCompare(b.validFrom))) {
        revisions.push(...(await memories.earlierRevisions(period.id)), shown(loaded, period, now()));
      }
      return pageFrom(revisions, query);
    });
  }

  @Patch(':memory')
  @Needs('memory:write', 'memory:read')
  @Answers('Correct or pin a memory', responses.amended)
  @MayAnswerLater()
  amend(
    @TheSubject() name: SubjectName,
    @MemoryId() id: string,
    @Body({ schema: amendmentBody }) { text, speaker, pinned = false }: AmendmentBody,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    return this.change(
      name,
      id,
      text === undefined ? { action: 'pin', pinned } : { action: 'correct', text, speaker },
      reply,
    );
  }

  @Delete(':memory')
  @Needs('memory:forget')
  @Answers('Forget a memory, with the words that it came from and all that rests on it', responses.amended)
  @MayAnswerLater()
  forget(@TheSubject() name: SubjectName, @MemoryId() id: string, @Res({ passthrough: true }) reply: FastifyReply) {
    return this.change(name, id, { action: 'delete' }, reply);
  }

  private labelled(loaded: LoadedMemories, memory: Memory) {
    const labels = Labeller.of(this.lexicon).ofMemory(memory, loaded.set);
    return { ...shown(loaded, memory, now()), ...(labels.length > 0 && { labels }) };
  }

  private change(name: SubjectName, memoryId: string, change: MemoryChange, reply: FastifyReply) {
    return this.intake.submit(name, reply, {
      work: async ({ memories, legalHolds, veil }) => {
        const memory = found((await memories.load()).set.get(memoryId), 'memory');
        if (change.action === 'correct' && memory.layer === 'L4' && memory.case)
          throw new ConflictException('it stands for a case: correct that with POST /v1/tasks/{id}/cases/{id}/outcome');
        // Forgetting or correcting a fact changes the words that it came from.
        if (change.action !== 'pin' && memory.episodeIds.some((id) => veil?.screen.hidesId(id)))
          throw new WithheldError('consent');
        if (change.action === 'delete') await legalHolds.requireNone();
        return { request: { kind: 'amendment', memoryId, at: now(), change, backfill: false }, outcome: {} };
      },
    });
  }
}
