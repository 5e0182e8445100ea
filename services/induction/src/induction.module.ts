import { Module } from '@nestjs/common';
import { EpisodeCompletedHandler } from './episode-completed.handler';
import { ErasureUpkeep } from './erasure/upkeep';

@Module({ controllers: [EpisodeCompletedHandler], providers: [ErasureUpkeep] })
export class InductionModule {}
