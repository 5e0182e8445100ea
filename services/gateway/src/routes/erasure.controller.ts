import { ConflictException, Controller, Delete, Get, Inject, Param, Query, Res } from '@nestjs/common';
import { ApiHeader, ApiResponse, ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { erasureReceipt, erasuresQuery, responses } from '@carethread/contracts';
import type { ErasuresQuery } from '@carethread/contracts';
import { ErasureLedger } from '@carethread/runtime';
import { Store } from '@carethread/store';
import type { Caller, SubjectName } from '@carethread/store';
import { TheCaller, TheSubject } from '../access/access.guard';
import { Needs } from '../access/needs';
import { AboutSubject, Answers } from '../http/documented';
import { Submissions } from '../inputs/submissions';
import { found } from './presentation';

@ApiTags('Erasure')
@Controller('v1')
export class ErasureController {
  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(ErasureLedger) private readonly ledger: ErasureLedger,
    @Inject(Submissions) private readonly submissions: Submissions,
  ) {}

  @Delete('subjects/:subject')
  @Needs('subjects:erase')
  @AboutSubject()
  @Answers('Erase a subject and everything stored about it; `Location` is the receipt')
  @ApiHeader({ name: 'prefer', required: false, description: '`return=representation` answers with the receipt.' })
  @ApiResponse({ status: 200, description: 'The receipt.', standardSchema: erasureReceipt })
  async eraseSubject(@TheSubject() name: SubjectName, @Res({ passthrough: true }) reply: FastifyReply) {
    const receipt = await this.store.subjects.erase(name, (one) => this.submissions.settled({ ...one, repeat: false }));
    await this.ledger.flush();
    void reply.header('location', `/v1/erasures/${receipt.id}`);
    if (!/\breturn=representation\b/i.test(String(reply.request.headers['prefer'] ?? ''))) return undefined;
    void reply.status(200);
    return receipt;
  }

  @Delete('tenants/:tenant')
  @Needs('tenants:manage')
  @Answers('Erase a tenant, with its subjects, keys and settings', erasureReceipt)
  async eraseTenant(@TheCaller() caller: Caller, @Param('tenant', { schema: z.uuid() }) id: string) {
    if (id.toLowerCase() === caller.tenantId)
      throw new ConflictException('the first tenant runs the installation and cannot be erased: erase its subjects');
    const receipt = found(await this.store.erasures.eraseTenant(id.toLowerCase()), 'tenant');
    await this.ledger.flush();
    return receipt;
  }

  @Get('erasures')
  @Needs('audit:read')
  @Answers('List the receipts of erasures, newest first', responses.page(erasureReceipt))
  list(@TheCaller() caller: Caller, @Query({ schema: erasuresQuery }) query: ErasuresQuery) {
    return this.store.erasures.receipts(caller.tenantId, query, caller.subjects);
  }

  @Get('erasures/:erasure')
  @Needs('audit:read')
  @Answers("Read an erasure's receipt", erasureReceipt)
  async read(@TheCaller() caller: Caller, @Param('erasure', { schema: z.uuid() }) id: string) {
    const { items } = await this.store.erasures.receipts(caller.tenantId, { id, limit: 1 }, caller.subjects);
    return found(items[0], 'receipt');
  }
}
