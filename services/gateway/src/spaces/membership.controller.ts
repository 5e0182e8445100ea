import { Body, Controller, ForbiddenException, Get, Inject, NotFoundException, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import {
  contributionsBody,
  isActive,
  memoriesQuery,
  pageFrom,
  pageQuery,
  responses,
  spaceGrant,
} from '@carethread/contracts';
import type { ContributionsBody, MemoriesQuery, PageQuery } from '@carethread/contracts';
import { Store } from '@carethread/store';
import type { SubjectName, SubjectScope } from '@carethread/store';
import { TheSubject } from '../access/access.guard';
import { Needs } from '../access/needs';
import { AboutSubject, Answers, SUBJECT_PATH } from '../http/documented';
import { memoriesWrite, utteranceOf } from '../inputs/memories-write';
import { Submissions } from '../inputs/submissions';
import type { Write } from '../inputs/write';
import { now } from '../routes/presentation';
import { memoriesPage, SpaceName } from './space-routes';

const lacking = (right: string) => new ForbiddenException(`the subject has no grant to ${right} this space`);

/** A space to which the subject has no grant at all must look like one that does not exist. */
async function granted(
  { spaces, subject }: SubjectScope,
  name: string,
  right: 'read' | 'write',
): Promise<SubjectScope> {
  const grant = (await spaces.grants()).find(({ space }) => space === name);
  const space = grant && (await spaces.view(name));
  if (!grant || !space) throw new NotFoundException('the subject has a grant to no such space');
  if (!isActive(subject)) throw new ForbiddenException(`the subject is ${subject.status}, so its grants have stopped`);
  if (!grant[right]) throw lacking(right);
  return space;
}

/** Runs under the space's lock, so a revocation is either seen here or comes after the write. */
const contributionsWrite = (
  { ref, subject }: Pick<SubjectScope, 'ref' | 'subject'>,
  { items }: ContributionsBody,
): Write => ({
  work: async (space, inputId) => {
    const at = now();
    const sight = await space.spaces.admitWriter(ref.subjectId, at);
    if (!sight) throw lacking('write');
    const write = memoriesWrite({ items, backfill: true }, `source:${ref.subjectId}`, ({ source, ...item }) => {
      const authority = item.authority ?? (subject.kind === 'agent' ? 'agent' : item.speaker.role);
      return { ...utteranceOf({ ...item, authority }, at), contribution: { writer: subject.id, at, source, ...sight } };
    });
    return write.work(space, inputId);
  },
});

/** The writer is the subject in the path, to which the caller's key is held like any other route's. */
@ApiTags('Spaces')
@AboutSubject()
@Controller(`${SUBJECT_PATH}/spaces`)
export class MembershipController {
  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(Submissions) private readonly submissions: Submissions,
  ) {}

  @Get()
  @Needs('subjects:read')
  @Answers("List the subject's grants to spaces", responses.page(spaceGrant))
  async list(@TheSubject() name: SubjectName, @Query({ schema: pageQuery }) query: PageQuery) {
    return pageFrom(await this.store.read(name, ({ spaces }) => spaces.grants()), query);
  }

  @Post(':space/memories')
  @Needs('memory:write')
  @Answers('Write to a space as this subject', responses.storedMemories)
  async write(
    @TheSubject() name: SubjectName,
    @SpaceName() space: string,
    @Body({ schema: contributionsBody }) body: ContributionsBody,
  ) {
    const { ref, write } = await this.store.read(name, async (writer) => ({
      ref: (await granted(writer, space, 'write')).ref,
      write: contributionsWrite(writer, body),
    }));
    return this.submissions.submit(ref, write);
  }

  @Get(':space/memories')
  @Needs('memory:read')
  @Answers("List a space's memories as this subject, newest first", responses.page(responses.memory))
  read(
    @TheSubject() name: SubjectName,
    @SpaceName() space: string,
    @Query({ schema: memoriesQuery }) query: MemoriesQuery,
  ) {
    return this.store.read(name, async (reader) => memoriesPage(await granted(reader, space, 'read'), query));
  }
}
