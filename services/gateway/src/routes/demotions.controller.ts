import { randomUUID } from 'node:crypto';
import { Body, Controller, Delete, Get, Inject, NotFoundException, Param, Put, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { z } from 'zod';
import { callerId, LIMITS, pageFrom, pageQuery, responses } from '@carethread/contracts';
import type { PageQuery } from '@carethread/contracts';
import { unlessSubjectIsGone, Store } from '@carethread/store';
import type { Caller } from '@carethread/store';
import { TheCaller } from '../access/access.guard';
import { Needs } from '../access/needs';
import { Answers } from '../http/documented';
import { now } from './presentation';

const Source = () => Param('source', { schema: callerId });

const demotionBody = z.strictObject({
  factor: z.number().min(0).lt(1).describe('What its word is now worth, as a share of what it was.'),
});

const demotion = demotionBody.extend({ source: z.string().describe("An authority, or a speaker's name.") });

@ApiTags('Consolidation')
@Controller('v1/demotions')
export class DemotionsController {
  constructor(@Inject(Store) private readonly store: Store) {}

  @Get()
  @Needs('settings:read')
  @Answers('List the demoted sources', responses.page(demotion))
  async list(@TheCaller() caller: Caller, @Query({ schema: pageQuery }) query: PageQuery) {
    const demotions = await this.store.shared(caller.tenantId, (shared) => shared.demotions());
    return pageFrom(
      [...demotions].map(([source, factor]) => ({ source, factor })),
      query,
    );
  }

  @Put(':source')
  @Needs('settings:write')
  @Answers(
    "Demote an authority or a named speaker, for all of the tenant's subjects",
    demotion.extend({ subjects: z.int() }),
  )
  async demote(
    @TheCaller() caller: Caller,
    @Source() source: string,
    @Body({ schema: demotionBody }) { factor }: z.infer<typeof demotionBody>,
  ) {
    await this.store.shared(caller.tenantId, (shared) => shared.add('demotion', source, String(factor)));
    return { source, factor, subjects: await this.reweigh(caller) };
  }

  @Delete(':source')
  @Needs('settings:write')
  @Answers('Lift a demotion')
  async lift(@TheCaller() caller: Caller, @Source() source: string) {
    if (!(await this.store.shared(caller.tenantId, (shared) => shared.remove('demotion', source))))
      throw new NotFoundException('that source is not demoted');
    await this.reweigh(caller);
  }

  /** Queues a window for each subject, ahead of any later input of theirs, and counts them. */
  private async reweigh({ tenantId }: Caller): Promise<number> {
    let subjects = 0;
    for await (const { id } of this.store.subjects.all(tenantId, LIMITS.pageItems)) {
      const request = { kind: 'consolidation', at: now(), backfill: false } as const;
      try {
        await this.store.change({ tenantId, externalId: id }, ({ inputs }) =>
          inputs.enqueue(randomUUID(), { request, outcome: {} }),
        );
        subjects += 1;
      } catch (error) {
        unlessSubjectIsGone(error);
      }
    }
    return subjects;
  }
}
