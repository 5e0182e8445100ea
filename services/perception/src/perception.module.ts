import { Module } from '@nestjs/common';
import { ImportSteps } from './imports/import-steps';
import { ReadingRoom } from './imports/reading-room';
import { InputReceivedHandler } from './input-received.handler';

@Module({ controllers: [InputReceivedHandler], providers: [ImportSteps, ReadingRoom] })
export class PerceptionModule {}
