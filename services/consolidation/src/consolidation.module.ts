import { Module } from '@nestjs/common';
import { Reviser } from './cases/reviser';
import { RevisionsHandler } from './cases/revisions.handler';
import { VectorBacklog } from './vector-backlog';
import { WindowRunner } from './window-runner';
import { WindowsHandler } from './windows.handler';

@Module({ controllers: [WindowsHandler, RevisionsHandler], providers: [WindowRunner, VectorBacklog, Reviser] })
export class ConsolidationModule {}
