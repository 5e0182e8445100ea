import { Controller, Get, Inject, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import {
  accessEntry,
  accessQuery,
  responses,
  subjectAccessQuery,
  verification,
  verificationQuery,
} from '@carethread/contracts';
import type { AccessQuery, VerificationQuery } from '@carethread/contracts';
import { Store } from '@carethread/store';
import type { Caller, SubjectName } from '@carethread/store';
import { AboutSubject, Answers, SUBJECT_PATH } from '../../http/documented';
import { TheCaller, TheSubject } from '../access.guard';
import { Needs } from '../needs';

@ApiTags('Access log')
@Controller()
export class AccessLogController {
  constructor(@Inject(Store) private readonly store: Store) {}

  @Get('v1/audit')
  @Needs('audit:read')
  @Answers('Who read or changed what, and why, newest first', responses.page(accessEntry))
  list(@TheCaller() { tenantId }: Caller, @Query({ schema: accessQuery }) query: AccessQuery) {
    return this.store.accessLog.page(tenantId, query);
  }

  @Get('v1/audit/verify')
  @Needs('audit:read')
  @Answers("Check the log's hash chain, and get its head", verification)
  verify(@TheCaller() { tenantId }: Caller, @Query({ schema: verificationQuery }) { head }: VerificationQuery) {
    return this.store.accessLog.verify(tenantId, head);
  }

  @Get(`${SUBJECT_PATH}/audit`)
  @Needs('audit:subject')
  @AboutSubject()
  @Answers("Who read or changed this subject's data, newest first", responses.page(accessEntry))
  async ofSubject(@TheSubject() name: SubjectName, @Query({ schema: subjectAccessQuery }) query: AccessQuery) {
    const { subjectId } = await this.store.read(name, ({ ref }) => Promise.resolve(ref));
    return this.store.accessLog.page(name.tenantId, { ...query, subjectId });
  }
}
