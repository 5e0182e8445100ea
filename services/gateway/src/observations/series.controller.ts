import { Controller, Get, Inject, Param, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { metricOf } from '@carethread/clinical';
import {
  callerId,
  daysQuery,
  daySummary,
  languageOf,
  pageFrom,
  pageQuery,
  responses,
  seriesEntry,
} from '@carethread/contracts';
import type { DaysQuery, PageQuery } from '@carethread/contracts';
import { targetOf } from '@carethread/memory';
import { isDaily, readDays, readSeries } from '@carethread/runtime';
import { Store } from '@carethread/store';
import type { SubjectName } from '@carethread/store';
import { TheSubject } from '../access/access.guard';
import { Needs } from '../access/needs';
import { AboutSubject, Answers, SUBJECT_PATH } from '../http/documented';
import { boundOf, now } from '../routes/presentation';

const END_OF_TIME = '9000-01-02T00:00:00.000Z';

@ApiTags('Observations')
@AboutSubject()
@Controller(`${SUBJECT_PATH}/series`)
export class SeriesController {
  constructor(@Inject(Store) private readonly store: Store) {}

  @Get()
  @Needs('memory:read')
  @Answers("List the subject's metrics, each with its latest value and target range", responses.page(seriesEntry))
  list(@TheSubject() name: SubjectName, @Query({ schema: pageQuery }) query: PageQuery) {
    return this.store.read(name, async (scope) => {
      const page = pageFrom(await scope.observations.metrics(END_OF_TIME), query);
      const { set } = await scope.memories.load();
      const items = [];
      for (const { metric, count } of page.items) {
        const [latest] = await readSeries(scope, metric, {}, 1);
        if (!latest) continue;
        const title = metricOf(metric)?.name[languageOf(scope.subject.locale)] ?? metric;
        const target = targetOf(metric, set, now());
        items.push({ metric, name: title, unit: latest.unit, daily: isDaily(metric), count, latest, target });
      }
      return { ...page, items };
    });
  }

  @Get(':metric/days')
  @Needs('memory:read')
  @Answers("Read a summary for each of the subject's days, newest first", responses.page(daySummary))
  days(
    @TheSubject() name: SubjectName,
    @Param('metric', { schema: callerId }) metric: string,
    @Query({ schema: daysQuery }) query: DaysQuery,
  ) {
    return this.store.read(name, async (scope) => {
      const range = { from: boundOf(query.from, 'start', scope.subject), to: boundOf(query.to, 'end', scope.subject) };
      return pageFrom((await readDays(scope, metric, range)).reverse(), query);
    });
  }
}
