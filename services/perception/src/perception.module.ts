import { Module } from '@nestjs/common';
import { CaseReceivedHandler } from './cases/case-received.handler';
import { ImportSteps } from './imports/import-steps';
import { ReadingRoom } from './imports/reading-room';
import { InputReceivedHandler } from './input-received.handler';

@Module({ controllers: [InputReceivedHandler, CaseReceivedHandler], providers: [ImportSteps, ReadingRoom] })
export class PerceptionModule {}
