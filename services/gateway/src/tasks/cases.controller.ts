import { Body, Controller, Delete, Get, Inject, Param, Post, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { callerId, caseBody, casesQuery, erasureReceipt, outcomeOfCaseBody } from '@carethread/contracts';
import { pageWith, responses, taskCase } from '@carethread/contracts';
import type { CaseBody, CasesQuery, TaskCase } from '@carethread/contracts';
import { ErasureLedger } from '@carethread/runtime';
import { Store } from '@carethread/store';
import type { Caller, StoredCase, TaskName } from '@carethread/store';
import { TheCaller } from '../access/access.guard';
import { refusalOf } from '../access/decide';
import { AccessLog } from '../access/log/access-log';
import { Needs } from '../access/needs';
import { enforce, RefusedError } from '../access/refusal';
import { Answers, MayAnswerLater } from '../http/documented';
import { Submissions } from '../inputs/submissions';
import { now } from '../routes/presentation';
import { CaseDesk, caseNamed, requireConsent } from './case-desk';
import { viewOf } from './case-view';
import type { CaseView } from './case-view';
import { AboutTask, addressOf, answerLater, TASK_PATH, TheTask, wantsLater } from './task-routes';

const CaseId = () => Param('case', { schema: callerId });

const ROUTE = '/v1/tasks/{task}/cases';

@ApiTags('Tasks')
@AboutTask()
@Controller(`${TASK_PATH}/cases`)
export class CasesController {
  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(CaseDesk) private readonly desk: CaseDesk,
    @Inject(Submissions) private readonly submissions: Submissions,
    @Inject(ErasureLedger) private readonly ledger: ErasureLedger,
    @Inject(AccessLog) private readonly accessLog: AccessLog,
  ) {}

  @Post()
  @Needs('cases:write')
  @Answers('Answer a case; or, given its outcome, learn from it', taskCase)
  @MayAnswerLater(taskCase)
  async add(
    @TheCaller() caller: Caller,
    @TheTask() task: TaskName,
    @Body({ schema: caseBody }) body: CaseBody,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<TaskCase> {
    const { id, subject, outcome } = body;
    if (caller.subjects && subject === undefined)
      throw new RefusedError({ reason: 'reach', detail: 'subject: a caller limited to named subjects must name one' });
    enforce(refusalOf(caller, { needs: [], subject }));
    await this.log(caller, 'change', `POST ${ROUTE}`, [subject]);
    const later = wantsLater(reply);
    const taken = await this.desk.take(task, caller, body, !later);
    if (later) {
      answerLater(reply, addressOf(task, 'cases', id));
      return { id, status: 'pending' };
    }
    if (outcome !== undefined) {
      await this.desk.learned(task, taken);
      return { id, status: 'verified', subject, memoryId: subject && taken.id, outcome };
    }
    // A repeat gives the first result, whatever has been learned of the outcome since.
    const shown = await this.only(caller, `POST ${ROUTE}`, await this.desk.shown(task, caller, taken), subject);
    const { outcome: _outcome, verifiedAt: _at, earlierOutcomes: _earlier, ...answered } = shown;
    return { ...answered, status: shown.status === 'verified' ? 'answered' : shown.status };
  }

  @Post(':case/outcome')
  @Needs('cases:write')
  @Answers("Give a case's verified outcome, or correct it", taskCase)
  async verify(
    @TheCaller() caller: Caller,
    @TheTask() task: TaskName,
    @CaseId() id: string,
    @Body({ schema: outcomeOfCaseBody }) { outcome }: { outcome: string },
  ) {
    const operation = `POST ${ROUTE}/{case}/outcome`;
    const view = await this.desk.verify(task, caller, id, outcome);
    const subject = view.cases[0]?.subject;
    await this.log(caller, 'change', operation, [subject]);
    return this.only(caller, operation, view, subject);
  }

  @Get()
  @Needs('tasks:read')
  @Answers('List cases, newest first, without their content', responses.page(taskCase))
  async list(@TheCaller() caller: Caller, @TheTask() task: TaskName, @Query({ schema: casesQuery }) query: CasesQuery) {
    const { total, view } = await this.store.tasks.read(task, async (scope) => {
      const { total, items } = await scope.cases.page(query);
      return { total, view: await viewOf(scope, caller, items) };
    });
    // Those that the list names are logged with every other list's.
    const listed = new Set(view.cases.map(({ subject }) => subject));
    const behindEvidence = view.subjects.filter((subject) => !listed.has(subject));
    await this.log(caller, 'read', `GET ${ROUTE}`, behindEvidence);
    return pageWith(view.cases, total, query);
  }

  @Get(':case')
  @Needs('tasks:read')
  @Answers('Read one case, with its content', taskCase)
  async read(@TheCaller() caller: Caller, @TheTask() task: TaskName, @CaseId() id: string) {
    const view = await this.store.tasks.read(task, async (scope) => {
      const found = await caseNamed(scope, caller, id, 'content');
      requireConsent(caller, found.holder);
      return viewOf(scope, caller, [found]);
    });
    return this.only(caller, `GET ${ROUTE}/{case}`, view);
  }

  @Delete(':case')
  @Needs('tasks:manage')
  @Answers('Erase a case, its episode, and what was learned from it', erasureReceipt)
  async erase(@TheCaller() caller: Caller, @TheTask() task: TaskName, @CaseId() id: string) {
    const found = await this.store.tasks.read(task, (scope) => caseNamed(scope, caller, id));
    await this.log(caller, 'change', `DELETE ${ROUTE}/{case}`, [found.holder.subject]);
    return (await this.forgetEpisode(caller, found)) ?? this.eraseAlone(caller, found);
  }

  /** Forgetting takes the case with it, and all that could repeat it. Undefined if it has no episode. */
  private async forgetEpisode({ tenantId }: Caller, { id: memoryId, holder }: StoredCase) {
    const ref = { tenantId, subjectId: holder.id };
    if (!(await this.store.read(ref, async ({ memories }) => (await memories.load()).set.get(memoryId))))
      return undefined;
    const accepted = await this.submissions.accept(ref, {
      work: async ({ legalHolds }) => {
        await legalHolds.requireNone();
        const change = { action: 'delete' } as const;
        return { request: { kind: 'amendment', memoryId, at: now(), change, backfill: false }, outcome: {} };
      },
    });
    return (await this.submissions.settled(accepted)).outcome.receipt;
  }

  private async eraseAlone({ tenantId }: Caller, { id, holder }: StoredCase) {
    const receipt = await this.store.change({ tenantId, subjectId: holder.id }, async ({ legalHolds, erasures }) => {
      await legalHolds.requireNone();
      const counts = { cases: await erasures.dropCases([id]) };
      return erasures.record({ cause: 'request', counts, erased: { memoryIds: [id], statementIds: [] } });
    });
    await this.ledger.flush();
    return receipt;
  }

  /** The one case of a view, once its subjects are logged, but for one that has been. */
  private async only(caller: Caller, operation: string, { cases, subjects }: CaseView, logged?: string) {
    const others = subjects.filter((subject) => subject !== logged);
    await this.log(caller, 'read', operation, others);
    return cases[0] as TaskCase;
  }

  /** The request is logged under its task. A subject's own log must show it too, and the path does not name them. */
  private async log(caller: Caller, action: 'read' | 'change', operation: string, subjects: (string | undefined)[]) {
    const { tenantId, principal, role, purpose } = caller;
    const access = { tenantId, principal, role, purpose, action, operation, channel: 'http' as const };
    await Promise.all(subjects.flatMap((subject) => (subject ? this.accessLog.record({ ...access, subject }) : [])));
  }
}
