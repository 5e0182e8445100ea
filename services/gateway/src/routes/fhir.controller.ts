import { Readable } from 'node:stream';
import { Controller, Get, Inject, StreamableFile } from '@nestjs/common';
import { ApiProduces, ApiTags } from '@nestjs/swagger';
import { z } from 'zod';
import { type Observation, PROFILE_SECTIONS } from '@carethread/contracts';
import { fhirBundle, PRESSURES } from '@carethread/formats';
import { holdsAt } from '@carethread/memory';
import { Store } from '@carethread/store';
import type { SubjectName } from '@carethread/store';
import { TheSubject } from '../access/access.guard';
import { Needs } from '../access/needs';
import { AboutSubject, Answers, SUBJECT_PATH } from '../http/documented';
import { now } from './presentation';

const FHIR_JSON = 'application/fhir+json';
const SECTIONS: readonly string[] = [...PROFILE_SECTIONS, 'allergy-status'];
const bundle = z.looseObject({ resourceType: z.literal('Bundle'), type: z.literal('collection') });

@ApiTags('Subjects')
@AboutSubject()
@Controller(SUBJECT_PATH)
export class FhirController {
  constructor(@Inject(Store) private readonly store: Store) {}

  @Get('fhir')
  @Needs('memory:export')
  @ApiProduces(FHIR_JSON)
  @Answers('The profile and the observations, as a FHIR R4 bundle with Provenance', bundle)
  async export(@TheSubject() name: SubjectName) {
    const at = now();
    const profile = await this.store.read(name, async ({ subject, memories }) => {
      const { set } = await memories.load();
      return { subject, facts: set.facts().filter((fact) => SECTIONS.includes(fact.section) && holdsAt(fact, at)) };
    });
    const pieces = fhirBundle({ ...profile, tenantId: name.tenantId, readings: this.readingsOf(name), at });
    return new StreamableFile(Readable.from(pieces, { objectMode: false }), { type: `${FHIR_JSON}; charset=utf-8` });
  }

  /** Each slice is read by itself, so that a slow client holds no transaction open. Pressures wait to be paired. */
  private async *readingsOf(name: SubjectName): AsyncIterable<Observation[]> {
    const isPressure = ({ metric }: Observation) => PRESSURES.some((pressure) => pressure === metric);
    const pressures: Observation[][] = [];
    let slice = await this.store.read(name, ({ observations }) => observations.slice());
    for (;;) {
      const { items, next } = slice;
      const standing = items.filter(({ retracted }) => !retracted);
      pressures.push(standing.filter(isPressure));
      yield standing.filter((reading) => !isPressure(reading));
      if (!next) break;
      slice = await this.store.read(name, ({ observations }) => observations.slice(next));
    }
    yield pressures.flat();
  }
}
