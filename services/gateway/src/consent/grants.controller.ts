import { randomUUID } from 'node:crypto';
import { BadRequestException, Body, ConflictException, Controller, Delete, Get, Inject } from '@nestjs/common';
import { Param, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { z } from 'zod';
import { caregiverGrant, caregiverGrantBody, CONSENT_LIMITS, isActive } from '@carethread/contracts';
import { pageFrom, pageQuery, responses } from '@carethread/contracts';
import type { CaregiverGrant, CaregiverGrantBody, PageQuery } from '@carethread/contracts';
import { standingPermits } from '@carethread/memory';
import { Store } from '@carethread/store';
import type { Caller, SubjectName } from '@carethread/store';
import { TheCaller, TheSubject } from '../access/access.guard';
import { Needs } from '../access/needs';
import { AboutSubject, Answers, SUBJECT_PATH } from '../http/documented';
import { now } from '../routes/presentation';
import { listPermits, revokePermit, shownPermit } from './revocable';

@ApiTags('Consent')
@AboutSubject()
@Controller(`${SUBJECT_PATH}/grants`)
export class GrantsController {
  constructor(@Inject(Store) private readonly store: Store) {}

  @Post()
  @Needs('consent:write')
  @Answers('Let a caregiver read, or also write', caregiverGrant)
  async grant(
    @TheCaller() { principal, role }: Caller,
    @TheSubject() name: SubjectName,
    @Body({ schema: caregiverGrantBody }) body: CaregiverGrantBody,
  ) {
    if (body.until && body.until <= now()) throw new BadRequestException('until: must be in the future');
    if (!(await this.couldBeCaregiver(name, body.principal))) {
      throw new BadRequestException(
        "principal: must be the id of a caregiver key that reaches this subject, or a token's principal from GET /v1/me",
      );
    }
    return this.store.change(name, async (scope) => {
      const { subject, permits } = scope;
      if (!isActive(subject)) throw new ConflictException(`the subject is ${subject.status}, so grants have stopped`);
      if (
        standingPermits(permits.standing, now()).filter(({ kind }) => kind === 'grant').length >= CONSENT_LIMITS.grants
      )
        throw new ConflictException(`the subject is at the limit of ${CONSENT_LIMITS.grants} grants: revoke one first`);
      const grant: CaregiverGrant = { id: randomUUID(), kind: 'grant', ...body, at: now(), by: { principal, role } };
      await permits.add(grant);
      return shownPermit(scope, grant);
    });
  }

  @Get()
  @Needs('consent:read')
  @Answers("List caregivers' grants, past ones too, newest first", responses.page(caregiverGrant))
  async list(@TheSubject() name: SubjectName, @Query({ schema: pageQuery }) query: PageQuery) {
    return pageFrom(await this.store.read(name, (scope) => listPermits(scope, 'grant')), query);
  }

  @Delete(':grant')
  @Needs('consent:write')
  @Answers("Revoke a grant, from the caregiver's next request on")
  revoke(@TheSubject() name: SubjectName, @Param('grant', { schema: z.uuid() }) id: string) {
    return this.store.change(name, (scope) => revokePermit(scope, 'grant', id));
  }

  private async couldBeCaregiver({ tenantId, externalId }: SubjectName, principal: string): Promise<boolean> {
    const key = await this.store.tenants.keys.get(tenantId, principal);
    if (!key) return this.store.tenants.hasRecognised(tenantId, principal);
    return key.role === 'caregiver' && (key.subjects?.includes(externalId) ?? true);
  }
}
