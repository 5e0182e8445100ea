import { Controller, Inject, Post, Req } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { restoredSubject } from '@carethread/contracts';
import { Store } from '@carethread/store';
import type { Caller, SubjectName } from '@carethread/store';
import { TheCaller, TheSubject } from '../access/access.guard';
import { permissionsOf } from '../access/decide';
import { Needs } from '../access/needs';
import { AboutSubject, Answers, SUBJECT_PATH } from '../http/documented';
import { fileIn, StreamsFile } from '../imports/file-stream';
import { now } from '../routes/presentation';
import { withoutOpenings } from './opening-permits';
import { partsOfExport } from './read-export';

@ApiTags('Subjects')
@AboutSubject()
@Controller(SUBJECT_PATH)
export class RestoreController {
  constructor(@Inject(Store) private readonly store: Store) {}

  /** A document may claim any authority, so this is for the roles that create subjects, which speak for the clinic. */
  @Post('restore')
  @Needs('subjects:write', 'memory:write')
  @Answers('Create a subject from an export, all or nothing', restoredSubject)
  @StreamsFile('What `GET …/export` answered.')
  async restore(@TheCaller() caller: Caller, @TheSubject() name: SubjectName, @Req() request: FastifyRequest) {
    const { optIn } = await this.store.consents.settings(name.tenantId);
    const parts = partsOfExport(fileIn(request));
    const mayConsent = permissionsOf(caller).includes('consent:write');
    return this.store.arrivals.receive(name, mayConsent ? parts : withoutOpenings(parts, optIn, now()));
  }
}
