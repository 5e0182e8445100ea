import { Body, Controller, Delete, Get, Inject, Param, Post, Put, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { z } from 'zod';
import {
  erasureReceipt,
  memoriesQuery,
  pageFrom,
  pageQuery,
  responses,
  space,
  spaceBody,
  spaceGrant,
  spaceGrantBody,
  spaceNameOf,
  subjectIdOfSpace,
} from '@carethread/contracts';
import type { MemoriesQuery, PageQuery, SpaceBody, SpaceGrantBody, Subject } from '@carethread/contracts';
import { ErasureLedger } from '@carethread/runtime';
import { NoSuchSubjectError, Store } from '@carethread/store';
import type { Caller, SubjectName } from '@carethread/store';
import { TheCaller, TheSubject } from '../access/access.guard';
import { Needs } from '../access/needs';
import { AboutSubject, Answers } from '../http/documented';
import { Submissions } from '../inputs/submissions';
import type { Write } from '../inputs/write';
import { found, now } from '../routes/presentation';
import { memoriesPage, noSuchSpace, SpaceName } from './space-routes';

const shownSpace = (stored: Subject) => ({ id: spaceNameOf(stored), timeZone: stored.timeZone, locale: stored.locale });

async function inSpace<T>({ tenantId }: Caller, name: string, use: (address: SubjectName) => Promise<T>): Promise<T> {
  try {
    return await use({ tenantId, externalId: subjectIdOfSpace(name) });
  } catch (error) {
    throw error instanceof NoSuchSubjectError ? noSuchSpace() : error;
  }
}

@ApiTags('Spaces')
@Controller('v1/spaces')
export class SpacesController {
  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(Submissions) private readonly submissions: Submissions,
    @Inject(ErasureLedger) private readonly ledger: ErasureLedger,
  ) {}

  @Get()
  @Needs('spaces:manage')
  @Answers('List spaces', responses.page(space))
  async list(@TheCaller() { tenantId }: Caller, @Query({ schema: pageQuery }) query: PageQuery) {
    const page = await this.store.subjects.page(tenantId, query, undefined, 'spaces');
    return { ...page, items: page.items.map(shownSpace) };
  }

  @Put(':space')
  @Needs('spaces:manage')
  @Answers('Create a space, or replace its settings', space)
  async put(@TheCaller() caller: Caller, @SpaceName() name: string, @Body({ schema: spaceBody }) body: SpaceBody) {
    await this.store.subjects.put(caller.tenantId, { id: subjectIdOfSpace(name), kind: 'agent', ...body });
    return { id: name, ...body };
  }

  @Get(':space')
  @Needs('spaces:manage')
  @Answers("Read a space's settings", space)
  read(@TheCaller() caller: Caller, @SpaceName() name: string) {
    return inSpace(caller, name, (at) => this.store.read(at, ({ subject }) => Promise.resolve(shownSpace(subject))));
  }

  @Delete(':space')
  @Needs('spaces:manage', 'subjects:erase')
  @Answers('Erase a space, with its memories and grants', erasureReceipt)
  async erase(@TheCaller() caller: Caller, @SpaceName() name: string) {
    const receipt = await inSpace(caller, name, (at) => this.store.subjects.erase(at));
    await this.ledger.flush();
    return receipt;
  }

  @Get(':space/grants')
  @Needs('spaces:manage')
  @Answers("List a space's grants", responses.page(spaceGrant))
  async grants(@TheCaller() caller: Caller, @SpaceName() name: string, @Query({ schema: pageQuery }) query: PageQuery) {
    return pageFrom(await inSpace(caller, name, (at) => this.store.read(at, ({ spaces }) => spaces.members())), query);
  }

  @Put(':space/grants/:subject')
  @Needs('spaces:manage')
  @AboutSubject()
  @Answers('Let a subject read a space, write to it, or both', spaceGrant)
  async grant(
    @TheSubject() member: SubjectName,
    @SpaceName() name: string,
    @Body({ schema: spaceGrantBody }) rights: SpaceGrantBody,
  ) {
    // It reads nothing of the record, so no refusal of consent can stand in the way of a revocation.
    const address = { ...member, reader: undefined };
    if (!(await this.store.change(address, ({ spaces }) => spaces.grant(name, rights)))) throw noSuchSpace();
    return { space: name, subject: member.externalId, ...rights };
  }

  @Delete(':space/grants/:subject')
  @Needs('spaces:manage')
  @AboutSubject()
  @Answers("Revoke a subject's grant. What it wrote stays")
  async revoke(@TheSubject() member: SubjectName, @SpaceName() name: string) {
    await this.grant(member, name, { read: false, write: false });
  }

  @Get(':space/memories')
  @Needs('spaces:manage', 'memory:read')
  @Answers("List a space's memories, newest first", responses.page(responses.memory))
  memories(
    @TheCaller() caller: Caller,
    @SpaceName() name: string,
    @Query({ schema: memoriesQuery }) query: MemoriesQuery,
  ) {
    return inSpace(caller, name, (at) => this.store.read(at, (scope) => memoriesPage(scope, query)));
  }

  @Delete(':space/memories/:memory')
  @Needs('spaces:manage', 'memory:forget')
  @Answers('Forget one memory of a space', responses.amended)
  forget(
    @TheCaller() caller: Caller,
    @SpaceName() name: string,
    @Param('memory', { schema: z.uuid() }) memoryId: string,
  ) {
    return this.submit(caller, name, async ({ memories, legalHolds }) => {
      found((await memories.load()).set.get(memoryId), 'memory');
      await legalHolds.requireNone();
      const change = { action: 'delete' } as const;
      return { request: { kind: 'amendment', memoryId, at: now(), change, backfill: true }, outcome: {} };
    });
  }

  @Post(':space/consolidations')
  @Needs('spaces:manage', 'memory:consolidate')
  @Answers('Run a window on a space now', responses.windowLog)
  consolidate(@TheCaller() caller: Caller, @SpaceName() name: string) {
    const request = { kind: 'consolidation', at: now(), backfill: true } as const;
    return this.submit(caller, name, () => ({ request, outcome: {} }));
  }

  private submit(caller: Caller, name: string, work: Write['work']): Promise<unknown> {
    return inSpace(caller, name, (at) => this.submissions.submit(at, { work }));
  }
}
