import { Controller, Delete, Get, Inject, Param, Post, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { callerId, importQuery, importReport, mayReread, pageQuery, responses } from '@carethread/contracts';
import type { ImportQuery, ImportReport, PageQuery } from '@carethread/contracts';
import { Store } from '@carethread/store';
import type { Caller, SubjectName } from '@carethread/store';
import { TheCaller, TheSubject } from '../access/access.guard';
import { overrulingOf } from '../access/authority';
import { Needs } from '../access/needs';
import { enforce } from '../access/refusal';
import { NeedsWholeRecord } from '../consent/whole-record';
import { AboutSubject, Answers, MayAnswerLater, SUBJECT_PATH } from '../http/documented';
import { found } from '../routes/presentation';
import { fileIn, StreamsFile } from './file-stream';
import { Importer } from './importer';
import type { AcceptedImport } from './importer';
import { reportOf, reportsOf } from './report';

@ApiTags('Imports')
@AboutSubject()
@Controller(`${SUBJECT_PATH}/imports`)
export class ImportsController {
  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(Importer) private readonly importer: Importer,
  ) {}

  @Post()
  @Needs('memory:write')
  @Answers("Import a health record or a device's export", importReport)
  @StreamsFile('The file. Its format is found from its content.')
  @MayAnswerLater(importReport)
  async take(
    @TheCaller() { role }: Caller,
    @TheSubject() name: SubjectName,
    @Query({ schema: importQuery }) query: ImportQuery,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    const sentBy = role === 'subject' || role === 'caregiver' ? role : undefined;
    const clearance = name.reader && (await this.store.consents.admit(name, name.reader));
    const accepted = await this.importer.accept(
      name,
      { body: fileIn(reply.request) },
      { ...query, sentBy, clearance },
      { refusable: true },
    );
    return this.answer(name, accepted, reply, () => this.importer.finished(accepted));
  }

  @Get()
  @NeedsWholeRecord()
  @Needs('memory:read')
  @Answers('List imports, newest first', responses.page(importReport))
  list(@TheSubject() name: SubjectName, @Query({ schema: pageQuery }) query: PageQuery) {
    return this.store.read(name, async (scope) => {
      const page = await scope.imports.page(query);
      return { ...page, items: await reportsOf(scope, page.items) };
    });
  }

  @Get(':id')
  @Needs('memory:read')
  @Answers("Read an import's progress or result", importReport)
  read(@TheSubject() name: SubjectName, @Param('id', { schema: callerId }) id: string) {
    return this.store.read(name, async (scope) => {
      const job = await scope.imports.named(id);
      return reportOf(scope, found(mayReread(job?.options.clearance, scope.clearance) ? job : undefined, 'import'));
    });
  }

  @Delete(':id')
  @NeedsWholeRecord()
  @Needs('memory:forget')
  @Answers('Undo an import, or stop one that is under way', importReport)
  @MayAnswerLater(importReport)
  async undo(
    @TheCaller() caller: Caller,
    @TheSubject() name: SubjectName,
    @Param('id', { schema: callerId }) id: string,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    const { options } = found(await this.store.read(name, ({ imports }) => imports.named(id)), 'import');
    enforce(overrulingOf(caller, !options.sentBy));
    const accepted = await this.importer.beginUndo(name, id);
    return this.answer(name, accepted, reply, () => this.importer.ended(accepted));
  }

  private answer(name: SubjectName, { id }: AcceptedImport, reply: FastifyReply, wait: () => Promise<ImportReport>) {
    const location = `/v1/subjects/${encodeURIComponent(name.externalId)}/imports/${encodeURIComponent(id)}`;
    void reply.header('location', location);
    if (!/\brespond-async\b/i.test(String(reply.request.headers['prefer'] ?? ''))) return wait();
    void reply.status(202).header('preference-applied', 'respond-async');
    return this.read(name, id);
  }
}
