import { Body, Controller, Get, Inject, NotFoundException, Param, Post, Put, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { z } from 'zod';
import {
  limitOverrides,
  pageFrom,
  pageQuery,
  responses,
  tenant,
  tenantBody,
  tenantLimits,
} from '@carethread/contracts';
import type { LimitOverrides, PageQuery, TenantBody } from '@carethread/contracts';
import { Store } from '@carethread/store';
import { Limits } from '../access/limits/limits';
import { Needs } from '../access/needs';
import { Answers } from '../http/documented';

@ApiTags('Administration')
@Controller('v1/tenants')
export class AdministrationController {
  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(Limits) private readonly limits: Limits,
  ) {}

  @Post()
  @Needs('tenants:manage')
  @Answers('Create a tenant, with its first admin key', responses.issuedKey)
  createTenant(@Body({ schema: tenantBody }) { name }: TenantBody) {
    return this.store.tenants.create(name);
  }

  @Get()
  @Needs('tenants:manage')
  @Answers('List the tenants, oldest first, each with the limits in force', responses.page(tenant))
  async list(@Query({ schema: pageQuery }) query: PageQuery) {
    const page = pageFrom(await this.store.tenants.list(), query);
    return { ...page, items: page.items.map((one) => ({ ...one, limits: this.limits.with(one.limits) })) };
  }

  @Put(':tenant/limits')
  @Needs('tenants:manage')
  @Answers("Set a tenant's limits. One that is left out follows the settings", tenantLimits)
  async setLimits(
    @Param('tenant', { schema: z.uuid() }) id: string,
    @Body({ schema: limitOverrides }) overrides: LimitOverrides,
  ) {
    if (!(await this.store.tenants.setLimits(id, overrides))) throw new NotFoundException('there is no such tenant');
    return this.limits.with(overrides);
  }
}
