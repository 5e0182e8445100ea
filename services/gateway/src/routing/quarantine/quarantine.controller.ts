import { Body, Controller, Delete, Get, Inject, NotFoundException, Param, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { z } from 'zod';
import { assignment, assignmentBody, pageQuery, quarantined, responses } from '@carethread/contracts';
import type { AssignmentBody, PageQuery } from '@carethread/contracts';
import { Store } from '@carethread/store';
import type { Caller } from '@carethread/store';
import { TheCaller } from '../../access/access.guard';
import { Needs } from '../../access/needs';
import { Answers } from '../../http/documented';
import { Releases } from './releases';

const Id = () => Param('id', { schema: z.uuid() });

@ApiTags('Routing')
@Controller('v1/quarantine')
export class QuarantineController {
  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(Releases) private readonly releases: Releases,
  ) {}

  @Get()
  @Needs('records:route')
  @Answers('List the records that found no subject, oldest first', responses.page(quarantined))
  list(@TheCaller() { tenantId }: Caller, @Query({ schema: pageQuery }) query: PageQuery) {
    return this.store.routing.of(tenantId, ({ quarantine }) => quarantine.page(query));
  }

  @Post(':id/assignment')
  @Needs('records:route')
  @Answers('Give quarantined records to a subject', assignment)
  async assign(
    @TheCaller() { tenantId, principal }: Caller,
    @Id() id: string,
    @Body({ schema: assignmentBody }) body: AssignmentBody,
  ) {
    return assignment.parse(
      await this.releases.assign(id, { tenantId, externalId: body.subject }, { channel: 'http', principal }),
    );
  }

  @Delete(':id')
  @Needs('records:route')
  @Answers('Discard quarantined records')
  async discard(@TheCaller() { tenantId }: Caller, @Id() id: string) {
    if (!(await this.store.routing.of(tenantId, ({ quarantine }) => quarantine.discard(id))))
      throw new NotFoundException('there is nothing in quarantine with this id');
  }
}
