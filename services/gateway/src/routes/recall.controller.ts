import { randomUUID } from 'node:crypto';
import { Body, Controller, Get, Inject, Param, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { z } from 'zod';
import { profileQuery, recallBody, responses, taskStackOf } from '@carethread/contracts';
import type { ProfileQuery, RecallBody } from '@carethread/contracts';
import { redact } from '@carethread/language';
import { conflictsAt, profileAt } from '@carethread/memory';
import { Recollection } from '@carethread/runtime';
import { Store } from '@carethread/store';
import type { SubjectName } from '@carethread/store';
import { TheSubject } from '../access/access.guard';
import { Needs } from '../access/needs';
import { AboutSubject, Answers, SUBJECT_PATH } from '../http/documented';
import { boundOf, found, now, shown } from './presentation';

/** Reads are served straight from the store: they wait for no other service. */
@ApiTags('Recall')
@AboutSubject()
@Controller(SUBJECT_PATH)
export class RecallController {
  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(Recollection) private readonly recollection: Recollection,
  ) {}

  @Post('recall')
  @Needs('memory:read')
  @Answers('Recall what bears on a query', responses.recall)
  async recall(
    @TheSubject() name: SubjectName,
    @Body({ schema: recallBody }) { task, at = now(), ...body }: RecallBody,
  ) {
    const { ref, view } = await this.store.read(name, async (scope) => ({
      ref: scope.ref,
      view: await this.recollection.ownViewOf(scope),
    }));
    const { text, items, verdicts, intentions } = await view.recall({ ...body, at, tasks: taskStackOf(task) });
    const audit = { id: randomUUID(), at, verdicts, query: redact(body.query).text, clearance: ref.clearance };
    await this.store.change(ref, (scope) => this.recollection.record(scope, audit));
    return { id: audit.id, text, items, intentions };
  }

  @Get('recalls/:recall')
  @Needs('memory:read')
  @Answers('Why each memory was let into a recall, and the nearest misses were not', responses.recallAudit)
  audit(@TheSubject() name: SubjectName, @Param('recall', { schema: z.uuid() }) id: string) {
    return this.store.read(name, async ({ recalls, memories, spaces }) => {
      const audit = found((await recalls.read(id))[0], 'recall');
      const { set } = await memories.load();
      const granted = new Map((await spaces.readable()).map(({ name, set }) => [name, set]));
      // Words and writers are joined in on reading, so that a revocation or an erasure reaches every audit.
      const verdicts = audit.verdicts.map((verdict) => {
        const memory = (verdict.space === undefined ? set : granted.get(verdict.space))?.get(verdict.id);
        return { ...verdict, text: memory?.text, writer: memory?.writer };
      });
      return { ...audit, verdicts };
    });
  }

  @Get('profile')
  @Needs('memory:read')
  @Answers('The facts that hold now, or held at a past time', responses.profile)
  profile(@TheSubject() name: SubjectName, @Query({ schema: profileQuery }) { asOf }: ProfileQuery) {
    return this.store.read(name, async ({ memories, subject, clearance }) => {
      const at = boundOf(asOf, 'end', subject) ?? now();
      const loaded = await memories.load();
      const { allergyStatus, ...sections } = profileAt(loaded.set, at);
      const lists = Object.entries(sections).map(
        ([section, facts]) => [section, facts.map((fact) => shown(loaded, fact, at))] as const,
      );
      const conflicts = conflictsAt(loaded.set.facts(), at).map((fact) => shown(loaded, fact, at));
      return { asOf: at, allergyStatus, ...Object.fromEntries(lists), conflicts, restricted: clearance && true };
    });
  }
}
