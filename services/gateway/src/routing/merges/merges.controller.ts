import { Controller, Delete, Get, Inject, Param, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { z } from 'zod';
import { pageQuery, patientMerge, responses } from '@carethread/contracts';
import type { PageQuery, PatientMerge } from '@carethread/contracts';
import { Store } from '@carethread/store';
import type { Caller, StoredMerge } from '@carethread/store';
import { TheCaller } from '../../access/access.guard';
import { Needs } from '../../access/needs';
import { Answers } from '../../http/documented';
import { Merger } from './merger';

const shown = ({ subjectId, ...merge }: StoredMerge): PatientMerge => merge;

@ApiTags('Routing')
@Controller('v1/merges')
export class MergesController {
  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(Merger) private readonly merger: Merger,
  ) {}

  @Get()
  @Needs('records:route')
  @Answers('List merges of patients, newest first', responses.page(patientMerge))
  async list(@TheCaller() { tenantId }: Caller, @Query({ schema: pageQuery }) query: PageQuery) {
    const page = await this.store.routing.of(tenantId, ({ merges }) => merges.page(query));
    return { ...page, items: page.items.map(shown) };
  }

  @Delete(':id')
  @Needs('records:route')
  @Answers('Undo a merge, and route again the records that came by way of it', patientMerge)
  async undo(@TheCaller() { tenantId, principal }: Caller, @Param('id', { schema: z.uuid() }) id: string) {
    return shown(await this.merger.undo(tenantId, id, { channel: 'http', principal }));
  }
}
