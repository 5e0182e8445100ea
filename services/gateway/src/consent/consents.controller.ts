import { Body, Controller, Get, Inject, Post, Put, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { clearanceAnswer, consent, consentBody, consentSettings } from '@carethread/contracts';
import { pageFrom, pageQuery, responses } from '@carethread/contracts';
import type { ConsentBody, ConsentSettings, PageQuery, Permit } from '@carethread/contracts';
import { Store } from '@carethread/store';
import type { Caller, SubjectName } from '@carethread/store';
import { TheCaller, TheSubject } from '../access/access.guard';
import { Needs } from '../access/needs';
import { AboutSubject, Answers, SUBJECT_PATH } from '../http/documented';
import { readerOf } from './reader';
import { recordConsent } from './record-consent';

const consentsIn = (permits: readonly Permit[]) => permits.filter(({ kind }) => kind === 'consent').reverse();

@ApiTags('Consent')
@Controller()
export class ConsentsController {
  constructor(@Inject(Store) private readonly store: Store) {}

  @Post(`${SUBJECT_PATH}/consents`)
  @Needs('consent:write')
  @AboutSubject()
  @Answers("Record the subject's decision on a purpose, in place of the last one", consent)
  record(
    @TheCaller() caller: Caller,
    @TheSubject() name: SubjectName,
    @Body({ schema: consentBody }) body: ConsentBody,
  ) {
    return recordConsent(this.store, name, body, caller);
  }

  @Get(`${SUBJECT_PATH}/consents`)
  @Needs('consent:read')
  @AboutSubject()
  @Answers('List the latest decision on each purpose', responses.page(consent))
  list(@TheSubject() name: SubjectName, @Query({ schema: pageQuery }) query: PageQuery) {
    return this.store.read(name, ({ permits }) => Promise.resolve(pageFrom(consentsIn(permits.standing), query)));
  }

  @Get(`${SUBJECT_PATH}/consents/history`)
  @Needs('consent:read')
  @AboutSubject()
  @Answers('List every decision, newest first', responses.page(consent))
  history(@TheSubject() name: SubjectName, @Query({ schema: pageQuery }) query: PageQuery) {
    return this.store.read(name, async ({ permits }) => pageFrom(consentsIn(await permits.all()), query));
  }

  @Get(`${SUBJECT_PATH}/clearance`)
  @Needs('subjects:read')
  @AboutSubject()
  @Answers("How much of the subject's record you may see, for your purpose", clearanceAnswer)
  async clearance(@TheCaller() caller: Caller, @TheSubject() name: SubjectName) {
    const clearance = await this.store.consents.admit(name, readerOf(caller));
    if (!clearance) return { sees: 'all' };
    return { sees: clearance.closed ? 'nothing' : 'part' };
  }

  @Get('v1/consent-settings')
  @Needs('settings:read')
  @Answers('Read what holds when a subject has decided nothing', consentSettings)
  settings(@TheCaller() { tenantId }: Caller) {
    return this.store.consents.settings(tenantId);
  }

  @Put('v1/consent-settings')
  @Needs('settings:write')
  @Answers('Set what holds when a subject has decided nothing', consentSettings)
  async configure(@TheCaller() { tenantId }: Caller, @Body({ schema: consentSettings }) body: ConsentSettings) {
    await this.store.consents.configure(tenantId, body);
    return body;
  }
}
