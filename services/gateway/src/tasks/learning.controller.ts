import { Body, Controller, Get, Inject, InternalServerErrorException, Post, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import {
  pageQuery,
  responses,
  taskConsolidationBody,
  taskProcedure,
  taskReport,
  taskWindow,
} from '@carethread/contracts';
import type { PageQuery, TaskProcedure } from '@carethread/contracts';
import { Store } from '@carethread/store';
import type { Caller, TaskName } from '@carethread/store';
import { TheCaller } from '../access/access.guard';
import { Needs } from '../access/needs';
import { Answers, MayAnswerLater } from '../http/documented';
import { isOpenTo } from './case-view';
import { reportOf } from './report';
import type { Scored } from './report';
import { AboutTask, addressOf, answerLater, TASK_PATH, TheTask, wantsLater } from './task-routes';
import { TaskWaits } from './task-waits';

const WAIT = { seconds: 280, late: 'the window has not ended within 280 s, and goes on: GET this route for its log' };
const SHOWN_REVISIONS = 100;

@ApiTags('Tasks')
@AboutTask()
@Controller(TASK_PATH)
export class LearningController {
  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(TaskWaits) private readonly waits: TaskWaits,
  ) {}

  @Post('consolidations')
  @Needs('tasks:manage')
  @Answers("Revise the task's procedure from its verified cases", taskWindow)
  @MayAnswerLater(z.object({ status: z.literal('queued') }))
  async consolidate(
    @TheTask() task: TaskName,
    @Body({ schema: taskConsolidationBody }) _body: unknown,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    const { ref, request } = await this.store.tasks.change(task, async ({ ref, procedure }) => ({
      ref,
      request: await procedure.request(),
    }));
    if (wantsLater(reply)) {
      answerLater(reply, addressOf(task, 'consolidations'));
      return { status: 'queued' };
    }
    const window = await this.waits.until(ref.subjectId, WAIT, () =>
      this.store.tasks.read(ref, ({ procedure }) => procedure.windowFor(request)),
    );
    const failure = window.log.find(({ action }) => action === 'failed');
    if (failure) throw new InternalServerErrorException(failure.reason);
    return window;
  }

  @Get('consolidations')
  @Needs('tasks:read')
  @Answers("List the task's windows, newest first", responses.page(taskWindow))
  windows(@TheTask() task: TaskName, @Query({ schema: pageQuery }) query: PageQuery) {
    return this.store.tasks.read(task, ({ procedure }) => procedure.windows(query));
  }

  @Get('procedure')
  @Needs('tasks:read')
  @Answers('Read the recipe in use, and each revision with its evidence', taskProcedure)
  procedure(@TheTask() task: TaskName): Promise<TaskProcedure> {
    return this.store.tasks.read(task, async ({ procedure, state: { revision, dueAt } }) => {
      const recipe = await procedure.recipe();
      const { items: revisions } = await procedure.windows({ limit: SHOWN_REVISIONS }, 'revisions');
      if (recipe) return { layer: 'L3', status: 'current', revision, recipe, revisions };
      return { layer: 'L3', status: revision > 0 && dueAt ? 'relearning' : 'none', revisions };
    });
  }

  @Get('report')
  @Needs('tasks:read')
  @Answers('How the answers have fared: accuracy, the learning curve and the confusion matrix', taskReport)
  async report(@TheCaller() caller: Caller, @TheTask() name: TaskName) {
    const scored: Scored[] = [];
    for (let after = 0; ;) {
      const { task, page } = await this.store.tasks.read(name, async ({ task, cases }) => ({
        task,
        page: await cases.verifiedAfter(after, 'answered'),
      }));
      const last = page.at(-1);
      if (!last) return reportOf(scored, task.labels);
      for (const { holder, answer, verdict } of page)
        if (answer && verdict && isOpenTo(caller, holder))
          scored.push({ ...answer, outcome: verdict.outcome, cases: answer.evidence.cases });
      after = last.seq;
    }
  }
}
