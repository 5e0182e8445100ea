import { Body, ConflictException, Controller, Get, Inject, Param, Patch, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { z } from 'zod';
import { responses, workItem, workItemBody, worklistQuery } from '@carethread/contracts';
import type { WorkItem, WorkItemBody, WorklistQuery } from '@carethread/contracts';
import { redact } from '@carethread/language';
import { Store } from '@carethread/store';
import type { Caller, SubjectName } from '@carethread/store';
import { TheCaller, TheSubject } from '../access/access.guard';
import { Needs } from '../access/needs';
import { readerOf } from '../consent/reader';
import { AboutSubject, Answers, SUBJECT_PATH } from '../http/documented';
import { found, now } from './presentation';

function answered(item: WorkItem, { assignee, status, note }: WorkItemBody): WorkItem {
  if (item.status === 'resolved' && status === 'acknowledged')
    throw new ConflictException('the item is already resolved');
  return {
    ...item,
    ...(assignee !== undefined && { assignee: assignee ?? undefined }),
    ...(note !== undefined && { note: redact(note).text }),
    ...(status && { status, escalateAt: undefined, acknowledgedAt: item.acknowledgedAt ?? now() }),
    ...(status === 'resolved' && { resolvedAt: item.resolvedAt ?? now() }),
  };
}

@ApiTags('Worklist')
@Controller()
export class WorklistController {
  constructor(@Inject(Store) private readonly store: Store) {}

  @Get('v1/worklist')
  @Needs('worklist:read')
  @Answers("List the tenant's alerts and reviews, the most urgent first", responses.page(workItem))
  list(@TheCaller() caller: Caller, @Query({ schema: worklistQuery }) query: WorklistQuery) {
    return this.store.worklist(caller.tenantId, query, caller.subjects, readerOf(caller));
  }

  @Patch(`${SUBJECT_PATH}/worklist/:item`)
  @Needs('worklist:write', 'worklist:read')
  @AboutSubject()
  @Answers('Assign, acknowledge or resolve an alert or a review', workItem)
  answer(
    @TheSubject() name: SubjectName,
    @Param('item', { schema: z.uuid() }) id: string,
    @Body({ schema: workItemBody }) body: WorkItemBody,
  ) {
    return this.store.change(name, async ({ worklist }) => {
      const item = answered(found(await worklist.get(id), 'worklist item'), body);
      await worklist.save(item);
      return { ...item, subject: name.externalId };
    });
  }
}
