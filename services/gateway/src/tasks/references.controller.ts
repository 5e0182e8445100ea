import { buffer } from 'node:stream/consumers';
import {
  Controller,
  Delete,
  Get,
  Inject,
  NotFoundException,
  Param,
  PayloadTooLargeException,
  Put,
  Query,
  Req,
  UnprocessableEntityException,
} from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { MAX_REFERENCE_BYTES, readReference, UnreadableReferenceError } from '@carethread/cases';
import { callerId, pageQuery, referenceTable, responses } from '@carethread/contracts';
import type { PageQuery } from '@carethread/contracts';
import { Store } from '@carethread/store';
import type { Caller } from '@carethread/store';
import { TheCaller } from '../access/access.guard';
import { Needs } from '../access/needs';
import { Answers } from '../http/documented';
import { fileIn, StreamsFile } from '../imports/file-stream';

const TableName = () => Param('name', { schema: callerId });

const noSuchTable = () => new NotFoundException('there is no such reference table');

async function tableIn(request: FastifyRequest) {
  const bytes = await buffer(fileIn(request, MAX_REFERENCE_BYTES));
  try {
    const { columns, rowCount, text } = await readReference(bytes);
    return { columns, rows: rowCount, text };
  } catch (error) {
    if (!(error instanceof UnreadableReferenceError)) throw error;
    throw new (error.tooLarge ? PayloadTooLargeException : UnprocessableEntityException)(error.message);
  }
}

@ApiTags('Tasks')
@Controller('v1/references')
export class ReferencesController {
  constructor(@Inject(Store) private readonly store: Store) {}

  @Get()
  @Needs('tasks:read')
  @Answers('List the reference tables', responses.page(referenceTable))
  list(@TheCaller() { tenantId }: Caller, @Query({ schema: pageQuery }) query: PageQuery) {
    return this.store.references.page(tenantId, query);
  }

  @Put(':name')
  @Needs('tasks:manage')
  @Answers('Load or replace a table that questions are looked up in', referenceTable)
  @StreamsFile('Tab-separated values, under a line of column names.')
  async put(@TheCaller() { tenantId }: Caller, @TableName() name: string, @Req() request: FastifyRequest) {
    return this.store.references.put(tenantId, name, await tableIn(request));
  }

  @Get(':name')
  @Needs('tasks:read')
  @Answers("Read a table's columns and size", referenceTable)
  async read(@TheCaller() { tenantId }: Caller, @TableName() name: string) {
    const table = await this.store.references.get(tenantId, name);
    if (!table) throw noSuchTable();
    return table;
  }

  @Delete(':name')
  @Needs('tasks:manage')
  @Answers('Delete a table that no task names')
  async remove(@TheCaller() { tenantId }: Caller, @TableName() name: string) {
    if (!(await this.store.references.remove(tenantId, name))) throw noSuchTable();
  }
}
