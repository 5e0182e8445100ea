import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  Controller,
  Delete,
  Get,
  Inject,
  NotFoundException,
  Param,
  Post,
  Query,
  Res,
  UnprocessableEntityException,
} from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { bulkImport, bulkImportQuery, pageQuery, responses } from '@carethread/contracts';
import type { BulkImport, BulkImportQuery, PageQuery } from '@carethread/contracts';
import { Store } from '@carethread/store';
import type { BulkJob, Caller } from '@carethread/store';
import { TheCaller } from '../../access/access.guard';
import { Needs } from '../../access/needs';
import { Answers, MayAnswerLater } from '../../http/documented';
import { fileIn, StreamsFile } from '../../imports/file-stream';
import { tallyOf } from '../parcel';
import { BulkRunner, UPLOAD_MS } from './bulk-runner';

/** A caller waits this long, and is then told where to follow the rest. */
const WAIT_MS = 60_000;
const POLL_MS = 150;

const Id = () => Param('id', { schema: z.uuid() });

function shown({ id, status, options, format, done, total, tally, detail, createdAt }: BulkJob): BulkImport {
  return { id, status, filename: options.filename, format, progress: { done, total }, ...tally, detail, createdAt };
}

@ApiTags('Routing')
@Controller('v1/imports')
export class BulkImportsController {
  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(BulkRunner) private readonly runner: BulkRunner,
  ) {}

  @Post()
  @Needs('records:route')
  @Answers("Import many patients' records, routed by identifier", bulkImport)
  @StreamsFile('FHIR, HL7 v2, C-CDA, or a zip of them.')
  @MayAnswerLater(bulkImport)
  async take(
    @TheCaller() caller: Caller,
    @Query({ schema: bulkImportQuery }) options: BulkImportQuery,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    const [{ tenantId }, id] = [caller, randomUUID()];
    const upload = await this.store.uploads.write(tenantId, fileIn(reply.request), { keepFor: UPLOAD_MS });
    const body = { uploadId: upload.id, options, principal: caller.principal, tally: tallyOf() };
    let job = shown(await this.store.routing.of(tenantId, ({ bulkImports }) => bulkImports.add(id, body)));
    this.runner.wake();

    const later = /\brespond-async\b/i.test(String(reply.request.headers['prefer'] ?? ''));
    for (const deadline = Date.now() + WAIT_MS; !later && job.status === 'running' && Date.now() < deadline;) {
      await sleep(POLL_MS);
      job = await this.read(caller, id);
    }
    if (job.status === 'refused') throw new UnprocessableEntityException(job.detail);
    void reply.status(job.status === 'running' ? 202 : 200).header('location', `/v1/imports/${id}`);
    return job;
  }

  @Get()
  @Needs('records:route')
  @Answers('List bulk imports, newest first', responses.page(bulkImport))
  async list(@TheCaller() { tenantId }: Caller, @Query({ schema: pageQuery }) query: PageQuery) {
    const page = await this.store.routing.of(tenantId, ({ bulkImports }) => bulkImports.page(query));
    return { ...page, items: page.items.map(shown) };
  }

  @Get(':id')
  @Needs('records:route')
  @Answers("Read a bulk import's progress or result", bulkImport)
  async read(@TheCaller() { tenantId }: Caller, @Id() id: string) {
    const job = await this.store.routing.of(tenantId, ({ bulkImports }) => bulkImports.get(id));
    if (!job) throw new NotFoundException('there is no such bulk import');
    return shown(job);
  }

  @Delete(':id')
  @Needs('records:route')
  @Answers('Stop a bulk import. What it has filed stays.', bulkImport)
  async cancel(@TheCaller() caller: Caller, @Id() id: string) {
    await this.runner.end(caller.tenantId, id, { status: 'cancelled' });
    return this.read(caller, id);
  }
}
