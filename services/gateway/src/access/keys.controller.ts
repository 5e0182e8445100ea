import { BadRequestException, Body, Controller, Delete, Get, Inject, NotFoundException } from '@nestjs/common';
import { Param, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { z } from 'zod';
import { apiKey, keyBody, me, pageQuery, responses } from '@carethread/contracts';
import type { KeyBody, PageQuery } from '@carethread/contracts';
import { Store } from '@carethread/store';
import type { Caller } from '@carethread/store';
import { Answers } from '../http/documented';
import { found, now } from '../routes/presentation';
import { TheCaller } from './access.guard';
import { permissionsOf } from './decide';
import { faultInKey, wideningOf } from './issuing';
import { Limits } from './limits/limits';
import { Needs } from './needs';
import { enforce } from './refusal';

const KeyId = () => Param('key', { schema: z.uuid() });

@ApiTags('Administration')
@Controller('v1')
export class KeysController {
  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(Limits) private readonly limits: Limits,
  ) {}

  @Get('me')
  @Needs()
  @Answers('Who you are, what you may do, and within which limits', me)
  me(@TheCaller() caller: Caller) {
    const { ofFirstTenant, scopes, limits, ...shown } = caller;
    return { ...shown, permissions: permissionsOf(caller), limits: this.limits.with(limits) };
  }

  @Post('keys')
  @Needs('keys:manage')
  @Answers('Issue an API key, which is shown only this once', apiKey.extend(responses.issuedKey.shape))
  issue(@TheCaller() caller: Caller, @Body({ schema: keyBody }) body: KeyBody) {
    const key = { ...body, expiresAt: body.expiresAt ?? caller.expiresAt };
    const fault = faultInKey(caller, key, now());
    if (fault) throw new BadRequestException(fault);
    enforce(wideningOf(caller, key));
    return this.store.tenants.keys.issue(caller.tenantId, key, caller.principal);
  }

  @Get('keys')
  @Needs('keys:manage')
  @Answers("List the tenant's keys, oldest first, without their secrets", responses.page(apiKey))
  list(@TheCaller() { tenantId }: Caller, @Query({ schema: pageQuery }) query: PageQuery) {
    return this.store.tenants.keys.page(tenantId, query);
  }

  @Get('keys/:key')
  @Needs('keys:manage')
  @Answers('Read one key, without its secret', apiKey)
  async read(@TheCaller() { tenantId }: Caller, @KeyId() id: string) {
    return found(await this.store.tenants.keys.get(tenantId, id), 'key');
  }

  @Delete('keys/:key')
  @Needs('keys:manage')
  @Answers('Revoke a key, from its next request on')
  async revoke(@TheCaller() { tenantId }: Caller, @KeyId() id: string) {
    if (!(await this.store.tenants.keys.revoke(tenantId, id))) throw new NotFoundException('there is no such key');
  }
}
