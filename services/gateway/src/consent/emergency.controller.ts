import { randomUUID } from 'node:crypto';
import { Body, Controller, Delete, Get, Inject, Param, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { DateTime } from 'luxon';
import { z } from 'zod';
import { emergencyAccess, emergencyBody, pageFrom, pageQuery, responses } from '@carethread/contracts';
import type { EmergencyAccess, EmergencyBody, PageQuery } from '@carethread/contracts';
import { redact } from '@carethread/language';
import { Store } from '@carethread/store';
import type { Caller, SubjectName } from '@carethread/store';
import { TheCaller, TheSubject } from '../access/access.guard';
import { Needs } from '../access/needs';
import { AboutSubject, Answers, SUBJECT_PATH } from '../http/documented';
import { now } from '../routes/presentation';
import { listPermits, revokePermit, shownPermit } from './revocable';

@ApiTags('Consent')
@AboutSubject()
@Controller(`${SUBJECT_PATH}/emergency-access`)
export class EmergencyController {
  constructor(@Inject(Store) private readonly store: Store) {}

  @Post()
  @Needs('emergency:open')
  @Answers('Open the whole record for a while, to your own requests whose purpose is `emergency`', emergencyAccess)
  open(
    @TheCaller() { principal, role }: Caller,
    @TheSubject() name: SubjectName,
    @Body({ schema: emergencyBody }) { reason, minutes }: EmergencyBody,
  ) {
    const access: EmergencyAccess = {
      id: randomUUID(),
      kind: 'emergency',
      principal,
      reason: redact(reason).text,
      at: now(),
      until: DateTime.utc().plus({ minutes }).toISO(),
      by: { principal, role },
    };
    return this.store.change(name, async (scope) => {
      await scope.permits.add(access);
      return shownPermit(scope, access);
    });
  }

  @Get()
  @Needs('consent:read')
  @Answers('Who has had emergency access, and why, newest first', responses.page(emergencyAccess))
  async list(@TheSubject() name: SubjectName, @Query({ schema: pageQuery }) query: PageQuery) {
    return pageFrom(await this.store.read(name, (scope) => listPermits(scope, 'emergency')), query);
  }

  @Delete(':access')
  @Needs('consent:write')
  @Answers('End an emergency access early')
  end(@TheSubject() name: SubjectName, @Param('access', { schema: z.uuid() }) id: string) {
    return this.store.change(name, (scope) => revokePermit(scope, 'emergency', id));
  }
}
