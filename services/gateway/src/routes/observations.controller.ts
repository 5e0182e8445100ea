import { BadRequestException, Body, Controller, Get, Inject, Post, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { metricOf } from '@carethread/clinical';
import { observationsBody, observationsQuery, pageFrom, responses } from '@carethread/contracts';
import type { ObservationsBody, ObservationsQuery } from '@carethread/contracts';
import { isDaily, readSeries } from '@carethread/runtime';
import { Store } from '@carethread/store';
import type { SubjectName } from '@carethread/store';
import { TheSubject } from '../access/access.guard';
import { Needs } from '../access/needs';
import { AboutSubject, Answers, MayAnswerLater, SUBJECT_PATH } from '../http/documented';
import { futureWarnings, Intake } from '../inputs/intake';
import { boundOf } from './presentation';
import { checkMetric, inStandardUnit } from './standard-units';

function standardised({ value, unit, ...item }: ObservationsBody['items'][number], index: number) {
  checkMetric(`items[${index}]`, item.metric);
  const quantity = inStandardUnit(`items[${index}]`, item.metric, { value, unit });
  const metric = metricOf(item.metric);
  // A device may report a daily metric in parts, each below a whole day's least.
  const [least, most] = metric ? [metric.daily ? 0 : metric.plausible[0], metric.plausible[1]] : [-Infinity, Infinity];
  if (quantity.value < least || quantity.value > most) {
    throw new BadRequestException(
      `items[${index}].value: ${value} ${unit} is not a possible ${item.metric} (${least} to ${most} ${quantity.unit}): check the unit`,
    );
  }
  return { ...item, ...quantity, original: { value, unit } };
}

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
    const items = body.items.map(standardised);
    return this.intake.submit(name, reply, {
      work: async ({ callerIds }, inputId) => {
        await callerIds.claim(
          'observation',
          body.items.flatMap((item) => (item.id === undefined ? [] : [{ id: item.id, body: item }])),
          inputId,
        );
        const idFor = callerIds.deriver();
        const observations = items.map((item) => ({
          ...item,
          id: item.id ?? idFor([item.metric, item.effectiveAt, item.value, item.unit]),
        }));
        return {
          request: { kind: 'observations', observations, backfill: body.backfill },
          outcome: {
            warnings: futureWarnings(
              'effectiveAt',
              items.map(({ effectiveAt }) => effectiveAt),
            ),
          },
        };
      },
    });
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
      if (!isDaily(query.metric)) return scope.observations.page(query.metric, range, query);
      return pageFrom((await readSeries(scope, query.metric, range)).reverse(), query);
    });
  }
}
