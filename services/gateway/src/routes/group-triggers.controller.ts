import { randomUUID } from 'node:crypto';
import { Body, Controller, Delete, Get, Inject, NotFoundException, Param, Put, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import {
  callerId,
  groupTrigger,
  groupTriggerBody,
  LIMITS,
  pageFrom,
  pageQuery,
  responses,
} from '@carethread/contracts';
import type { GroupTriggerBody, PageQuery } from '@carethread/contracts';
import { unlessSubjectIsGone, Store } from '@carethread/store';
import type { Caller } from '@carethread/store';
import { TheCaller } from '../access/access.guard';
import { Needs } from '../access/needs';
import { Answers } from '../http/documented';
import { ENROLMENT } from '../inputs/enrolment';
import { checkCondition } from './standard-units';

const Name = () => Param('name', { schema: callerId });

@ApiTags('Triggers')
@Controller('v1/group-triggers')
export class GroupTriggersController {
  constructor(@Inject(Store) private readonly store: Store) {}

  @Get()
  @Needs('settings:read')
  @Answers('List the triggers that cover groups of subjects', responses.page(groupTrigger))
  async list(@TheCaller() caller: Caller, @Query({ schema: pageQuery }) query: PageQuery) {
    return pageFrom(await this.store.shared(caller.tenantId, (shared) => shared.groupTriggers()), query);
  }

  @Get(':name')
  @Needs('settings:read')
  @Answers("Read a group trigger's versions, oldest first", responses.page(groupTrigger))
  async versions(@TheCaller() caller: Caller, @Name() name: string, @Query({ schema: pageQuery }) query: PageQuery) {
    const versions = await this.store.shared(caller.tenantId, (shared) => shared.groupTriggerVersions(name));
    if (versions.length === 0) throw new NotFoundException('there is no such group trigger');
    return pageFrom(versions, query);
  }

  @Put(':name')
  @Needs('settings:write')
  @Answers("Set a new version of a group's trigger, for its present and later members", groupTrigger)
  async put(
    @TheCaller() caller: Caller,
    @Name() name: string,
    @Body({ schema: groupTriggerBody }) body: GroupTriggerBody,
  ) {
    checkCondition(body.when);
    const version = await this.store.shared(caller.tenantId, (shared) =>
      shared.add('group-trigger', name, JSON.stringify(body)),
    );
    return { ...body, name, version, subjects: await this.enrolMembers(caller, name) };
  }

  @Delete(':name')
  @Needs('settings:write')
  @Answers('Withdraw a group trigger from every member')
  async withdraw(@TheCaller() caller: Caller, @Name() name: string) {
    await this.versions(caller, name, { limit: 1 });
    await this.store.shared(caller.tenantId, (shared) => shared.add('group-trigger', name, 'null'));
    await this.enrolMembers(caller, name);
  }

  /** Queues an enrolment for each member of any group that the trigger has covered, and counts them. */
  private async enrolMembers({ tenantId }: Caller, name: string): Promise<number> {
    const groups = new Set(
      (await this.store.shared(tenantId, (shared) => shared.groupTriggerVersions(name))).map(({ group }) => group),
    );
    let members = 0;
    for await (const subject of this.store.subjects.all(tenantId, LIMITS.pageItems)) {
      if (!subject.groups?.some((group) => groups.has(group))) continue;
      try {
        await this.store.change({ tenantId, externalId: subject.id }, ({ inputs }) =>
          inputs.enqueue(randomUUID(), ENROLMENT),
        );
        members += 1;
      } catch (error) {
        unlessSubjectIsGone(error);
      }
    }
    return members;
  }
}
