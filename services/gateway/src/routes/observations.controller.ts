import { Body, Controller, Delete, Get, Inject, Param, Patch, Post, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import {
  callerId,
  correctedReading,
  correctionBody,
  observationsBody,
  observationsQuery,
  pageFrom,
  readingHistory,
  responses,
  retractionQuery,
} from '@carethread/contracts';
import type { CorrectionBody, ObservationsBody, ObservationsQuery, RetractionQuery } from '@carethread/contracts';
import { isDaily, readSeries } from '@carethread/runtime';
import { Store } from '@carethread/store';
import type { Caller, SubjectName } from '@carethread/store';
import { TheCaller, TheSubject } from '../access/access.guard';
import { overrulingOf, speaksForClinic } from '../access/authority';
import { Needs } from '../access/needs';
import { enforce } from '../access/refusal';
import { AboutSubject, Answers, MayAnswerLater, SUBJECT_PATH } from '../http/documented';
import { Intake } from '../inputs/intake';
import { correctionWrite, observationsWrite } from '../observations/writes';
import { boundOf, found } from './presentation';

@ApiTags('Observations')
@AboutSubject()
@Controller(`${SUBJECT_PATH}/observations`)
export class ObservationsController {
  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(Intake) private readonly intake: Intake,
  ) {}

  @Post()
  @Needs('memory:write')
  @Answers('Store measured values', responses.storedObservations)
  @MayAnswerLater()
  record(
    @TheSubject() name: SubjectName,
    @Body({ schema: observationsBody }) body: ObservationsBody,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    return this.intake.submit(name, reply, observationsWrite(body));
  }

  @Get()
  @Needs('memory:read')
  @Answers(
    'Read one metric in its standard unit, newest first; steps and sleep as daily totals',
    responses.page(responses.observation),
  )
  list(@TheSubject() name: SubjectName, @Query({ schema: observationsQuery }) query: ObservationsQuery) {
    return this.store.read(name, async (scope) => {
      const range = { from: boundOf(query.from, 'start', scope.subject), to: boundOf(query.to, 'end', scope.subject) };
      if (!isDaily(query.metric) || query.parts) return scope.observations.page(query.metric, range, query);
      return pageFrom((await readSeries(scope, query.metric, range)).reverse(), query);
    });
  }

  @Get(':id')
  @Needs('memory:read')
  @Answers('Read one reading, with what it was before any correction', readingHistory)
  async read(@TheSubject() name: SubjectName, @Param('id', { schema: callerId }) id: string) {
    const versions = await this.store.read(name, ({ observations }) => observations.history(id));
    return { ...found(versions.at(-1), 'reading'), earlierVersions: versions.slice(0, -1) };
  }

  @Patch(':id')
  @Needs('memory:write')
  @Answers('Correct or retract a reading, and tell whoever was alerted on it', correctedReading)
  @MayAnswerLater()
  correct(
    @TheCaller() caller: Caller,
    @TheSubject() name: SubjectName,
    @Param('id', { schema: callerId }) id: string,
    @Body({ schema: correctionBody }) body: CorrectionBody,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    return this.change(caller, name, id, body, reply);
  }

  @Delete(':id')
  @Needs('memory:write')
  @Answers('Retract a reading: it is kept, and counts for nothing', correctedReading)
  @MayAnswerLater()
  retract(
    @TheCaller() caller: Caller,
    @TheSubject() name: SubjectName,
    @Param('id', { schema: callerId }) id: string,
    @Query({ schema: retractionQuery }) query: RetractionQuery,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    return this.change(caller, name, id, { ...query, retract: true, backfill: false }, reply);
  }

  private async change(caller: Caller, name: SubjectName, id: string, body: CorrectionBody, reply: FastifyReply) {
    if (!speaksForClinic(caller)) {
      const versions = await this.store.read(name, ({ observations }) => observations.history(id));
      enforce(
        overrulingOf(
          caller,
          versions.some(({ authority }) => authority === 'record'),
        ),
      );
    }
    return this.intake.submit(name, reply, correctionWrite(id, body));
  }
}
