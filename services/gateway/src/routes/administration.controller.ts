import { Body, Controller, Inject, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { keyBody, responses, tenantBody } from '@carethread/contracts';
import type { KeyBody, TenantBody } from '@carethread/contracts';
import { Store } from '@carethread/store';
import type { Caller } from '@carethread/store';
import { TheCaller } from '../access/access.guard';
import { Needs } from '../access/needs';
import { Answers } from '../http/documented';

@ApiTags('Administration')
@Controller('v1')
export class AdministrationController {
  constructor(@Inject(Store) private readonly store: Store) {}

  @Post('tenants')
  @Needs('tenants:manage')
  @Answers('Create a tenant, with its first admin key', responses.issuedKey)
  createTenant(@Body({ schema: tenantBody }) { name }: TenantBody) {
    return this.store.tenants.create(name);
  }

  @Post('keys')
  @Needs('keys:manage')
  @Answers('Issue an API key, which is shown only this once', responses.issuedKey)
  issueKey(@TheCaller() caller: Caller, @Body({ schema: keyBody }) { role, subjects }: KeyBody) {
    return this.store.tenants.issueKey(caller.tenantId, role, subjects);
  }
}
