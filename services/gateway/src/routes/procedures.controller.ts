import { randomUUID } from 'node:crypto';
import { BadRequestException, Body, Controller, Get, Inject, Param, Post, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { Lexicon, termOf, unknownTerm } from '@carethread/clinical';
import {
  languageOf,
  outcomeBody,
  pageFrom,
  pageQuery,
  procedureBody,
  responses,
  taskStackOf,
} from '@carethread/contracts';
import type { InductionEntry, Instant, OutcomeBody, OutcomeClaim, PageQuery } from '@carethread/contracts';
import type { Procedure, ProcedureBody, Subject, Term } from '@carethread/contracts';
import { redact } from '@carethread/language';
import { Store, WithheldError } from '@carethread/store';
import type { LoadedMemories, SubjectName, SubjectScope } from '@carethread/store';
import { TheSubject } from '../access/access.guard';
import { Needs } from '../access/needs';
import { AboutSubject, Answers, MayAnswerLater, SUBJECT_PATH } from '../http/documented';
import { Intake } from '../inputs/intake';
import { found, now, shown } from './presentation';
import { wordsFor } from './procedure-wording';

const kept = (words: string) => redact(words).text.trim();

function keptSteps(steps: string[]): string[] {
  const remaining = steps.map(kept).filter(Boolean);
  if (remaining.length === 0) throw new BadRequestException('steps: none of them may be kept');
  return remaining;
}

function procedureIn({ set }: LoadedMemories, id: string | undefined): Procedure {
  const memory = set.get(id ?? '');
  return found(memory?.layer === 'L3' && memory.status !== 'retracted' ? memory : undefined, 'procedure');
}

const withRevisions = async ({ memories }: SubjectScope, loaded: LoadedMemories, procedure: Procedure) => ({
  ...shown(loaded, procedure, now()),
  revisions: await memories.earlierRevisions(procedure.id),
});

/** Writes become outcome statements, which induction folds as it does spoken ones. */
@ApiTags('Procedures')
@AboutSubject()
@Controller(`${SUBJECT_PATH}/procedures`)
export class ProceduresController {
  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(Intake) private readonly intake: Intake,
    @Inject(Lexicon) private readonly lexicon: Lexicon,
  ) {}

  @Get()
  @Needs('memory:read')
  @Answers('What the subject tried and how it went, with earlier revisions', responses.page(responses.memory))
  list(@TheSubject() name: SubjectName, @Query({ schema: pageQuery }) query: PageQuery) {
    return this.store.read(name, async (scope) => {
      const loaded = await scope.memories.load();
      const page = pageFrom(
        loaded.set.procedures().filter(({ status }) => status !== 'retracted'),
        query,
      );
      const items = [];
      for (const procedure of page.items) items.push(await withRevisions(scope, loaded, procedure));
      return { ...page, items };
    });
  }

  @Post()
  @Needs('memory:write', 'memory:read')
  @Answers('Write down a procedure that has not been tried yet', responses.memory)
  @MayAnswerLater()
  write(
    @TheSubject() name: SubjectName,
    @Body({ schema: procedureBody }) body: ProcedureBody,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    return this.submit(name, reply, body, ({ subject }) => {
      const situation = this.termFor(kept(body.situation ?? ''), subject);
      return Promise.resolve([
        { kind: 'outcome', steps: keptSteps(body.steps), situation, result: 'worked', untried: true },
      ]);
    });
  }

  @Post(':procedure/outcomes')
  @Needs('memory:write', 'memory:read')
  @Answers('Report how a procedure went. A failure retires it, unless it comes with revised steps', responses.memory)
  @MayAnswerLater()
  report(
    @TheSubject() name: SubjectName,
    @Param('procedure', { schema: z.uuid() }) id: string,
    @Body({ schema: outcomeBody }) body: OutcomeBody,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    const { result, effect, revisedSteps } = body;
    return this.submit(name, reply, { ...body, procedure: id }, async ({ memories }, at) => {
      const { key, steps, situation, validFrom } = procedureIn(await memories.load(), id);
      if (at < validFrom) throw new BadRequestException(`occurredAt: is before the procedure began, at ${validFrom}`);
      const claim = { kind: 'outcome', of: { id, key }, situation, result } as const;
      const outcome = { ...claim, steps, effect: effect && kept(effect) };
      return revisedSteps ? [outcome, { ...claim, steps: keptSteps(revisedSteps), untried: true }] : [outcome];
    });
  }

  private termFor(words: string, { locale }: Subject): Term | undefined {
    const mention = this.lexicon.find(words).find(({ start, end }) => start === 0 && end === words.length);
    return mention ? termOf(mention, languageOf(locale)) : words ? unknownTerm(words) : undefined;
  }

  private async submit(
    name: SubjectName,
    reply: FastifyReply,
    body: ProcedureBody | (OutcomeBody & { procedure: string }),
    claimsOf: (scope: SubjectScope, at: Instant) => Promise<OutcomeClaim[]>,
  ) {
    const { id: sourceId = randomUUID(), occurredAt = now(), speaker, task, entities, confidence } = body;
    const answer = await this.intake.submit(name, reply, {
      claim: { namespace: 'source', id: body.id, body },
      work: async (scope) => {
        const claims = await claimsOf(scope, occurredAt);
        const text = wordsFor(claims, languageOf(scope.subject.locale));
        const frame = {
          sourceId,
          episodeId: randomUUID(),
          occurredAt,
          speaker,
          tasks: taskStackOf(task),
          entities,
          confidence,
        };
        return {
          request: { kind: 'memories', utterances: [{ ...frame, text, claims }], backfill: body.backfill },
          outcome: { sourceIds: [sourceId] },
        };
      },
    });
    if (reply.statusCode === 202) return answer;
    const [{ induction }] = (answer as { items: [{ induction: InductionEntry[] }] }).items;
    return this.store.read(name, async (scope) => {
      const loaded = await scope.memories.load();
      const entry = induction.find(({ decision }) => decision === 'procedure');
      if (!entry && scope.clearance)
        throw new WithheldError('consent', 'the procedure was stored, under a label that the caller may not see');
      return withRevisions(scope, loaded, procedureIn(loaded, entry?.memoryId));
    });
  }
}
