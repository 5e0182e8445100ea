import { Module } from '@nestjs/common';
import { CaseCompletedHandler } from './case-completed.handler';
import { EpisodeCompletedHandler } from './episode-completed.handler';
import { ErasureUpkeep } from './erasure/upkeep';

@Module({ controllers: [EpisodeCompletedHandler, CaseCompletedHandler], providers: [ErasureUpkeep] })
export class InductionModule {}
