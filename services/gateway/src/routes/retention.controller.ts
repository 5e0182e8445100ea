import { Body, Controller, Delete, Get, Inject, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { legalHoldBody, legalHolds, retentionPeriods } from '@carethread/contracts';
import type { LegalHoldBody, RetentionPeriods } from '@carethread/contracts';
import { Store } from '@carethread/store';
import type { Caller, SubjectName } from '@carethread/store';
import { TheCaller, TheSubject } from '../access/access.guard';
import { Needs } from '../access/needs';
import { AboutSubject, Answers } from '../http/documented';

/** How long things are kept, and the holds that keep them longer. */
@ApiTags('Erasure')
@Controller('v1')
export class RetentionController {
  constructor(@Inject(Store) private readonly store: Store) {}

  @Get('retention')
  @Needs('settings:read')
  @Answers('Read how long each layer is kept', retentionPeriods)
  periods(@TheCaller() { tenantId }: Caller) {
    return this.store.retention.periodsOf(tenantId);
  }

  @Put('retention')
  @Needs('settings:write')
  @Answers('Set how long each layer is kept; what is older is erased, from now on and for good', retentionPeriods)
  async setPeriods(@TheCaller() { tenantId }: Caller, @Body({ schema: retentionPeriods }) periods: RetentionPeriods) {
    await this.store.retention.set(tenantId, periods);
    return periods;
  }

  @Get('legal-hold')
  @Needs('settings:read')
  @Answers("Read the tenant's legal hold", legalHolds)
  tenantHold(@TheCaller() { tenantId }: Caller) {
    return this.store.legalHolds(tenantId, (holds) => holds.list());
  }

  @Put('legal-hold')
  @Needs('settings:write')
  @Answers('Bar all erasure in the tenant')
  holdTenant(@TheCaller() { tenantId }: Caller, @Body({ schema: legalHoldBody }) { reason }: LegalHoldBody) {
    return this.store.legalHolds(tenantId, (holds) => holds.place(reason));
  }

  @Delete('legal-hold')
  @Needs('settings:write')
  @Answers("Lift the tenant's legal hold")
  releaseTenant(@TheCaller() { tenantId }: Caller) {
    return this.store.legalHolds(tenantId, (holds) => holds.release());
  }

  @Get('subjects/:subject/legal-hold')
  @Needs('subjects:erase')
  @AboutSubject()
  @Answers('Read the legal holds that bar erasing anything of the subject', legalHolds)
  subjectHolds(@TheSubject() name: SubjectName) {
    return this.store.read(name, (scope) => scope.legalHolds.list());
  }

  @Put('subjects/:subject/legal-hold')
  @Needs('settings:write')
  @AboutSubject()
  @Answers('Bar erasing anything of the subject')
  holdSubject(@TheSubject() name: SubjectName, @Body({ schema: legalHoldBody }) { reason }: LegalHoldBody) {
    return this.store.change(name, (scope) => scope.legalHolds.place(reason));
  }

  @Delete('subjects/:subject/legal-hold')
  @Needs('settings:write')
  @AboutSubject()
  @Answers("Lift the subject's legal hold")
  releaseSubject(@TheSubject() name: SubjectName) {
    return this.store.change(name, (scope) => scope.legalHolds.release());
  }
}
