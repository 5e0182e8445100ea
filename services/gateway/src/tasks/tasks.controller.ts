import { Body, Controller, Delete, Get, Inject, Put, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { pageQuery, responses, task, taskBody } from '@carethread/contracts';
import type { PageQuery, TaskBody } from '@carethread/contracts';
import { ErasureLedger } from '@carethread/runtime';
import { Store } from '@carethread/store';
import type { Caller, TaskName } from '@carethread/store';
import { TheCaller } from '../access/access.guard';
import { Needs } from '../access/needs';
import { Answers } from '../http/documented';
import { AboutTask, TheTask } from './task-routes';

@ApiTags('Tasks')
@Controller('v1/tasks')
export class TasksController {
  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(ErasureLedger) private readonly ledger: ErasureLedger,
  ) {}

  @Get()
  @Needs('tasks:read')
  @Answers('List the tasks that learn from verified cases', responses.page(task))
  list(@TheCaller() { tenantId }: Caller, @Query({ schema: pageQuery }) query: PageQuery) {
    return this.store.tasks.page(tenantId, query);
  }

  @Put(':task')
  @Needs('tasks:manage')
  @AboutTask()
  @Answers('Create a task, or replace what defines it', task)
  put(@TheTask() name: TaskName, @Body({ schema: taskBody }) body: TaskBody) {
    return this.store.tasks.put(name, body);
  }

  @Get(':task')
  @Needs('tasks:read')
  @AboutTask()
  @Answers('Read a task', task)
  read(@TheTask() name: TaskName) {
    return this.store.tasks.read(name, (scope) => scope.shown());
  }

  @Delete(':task')
  @Needs('tasks:manage')
  @AboutTask()
  @Answers('Erase a task, with its cases and all that it learned; `Location` is the receipt')
  async erase(@TheTask() name: TaskName, @Res({ passthrough: true }) reply: FastifyReply) {
    const receipt = await this.store.subjects.erase(
      await this.store.tasks.read(name, ({ ref }) => Promise.resolve(ref)),
    );
    await this.ledger.flush();
    void reply.header('location', `/v1/erasures/${receipt.id}`);
  }
}
