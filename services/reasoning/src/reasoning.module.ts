import { Module } from '@nestjs/common';
import { Recollection } from '@carethread/runtime';
import { CasePerceivedHandler } from './cases/case-perceived.handler';
import { ContextPerceivedHandler } from './context-perceived.handler';

@Module({ controllers: [ContextPerceivedHandler, CasePerceivedHandler], providers: [Recollection] })
export class ReasoningModule {}
