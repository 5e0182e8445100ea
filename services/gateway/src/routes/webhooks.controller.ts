import { randomBytes } from 'node:crypto';
import {
  BadRequestException,
  Body,
  Controller,
  Delete,
  Get,
  Inject,
  NotFoundException,
  Param,
  Put,
  Query,
} from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { callerId, pageFrom, pageQuery, responses, webhook, webhookBody } from '@carethread/contracts';
import type { PageQuery, WebhookBody } from '@carethread/contracts';
import { allowsWebhook, SETTINGS } from '@carethread/runtime';
import type { Settings } from '@carethread/runtime';
import { Store } from '@carethread/store';
import type { Caller } from '@carethread/store';
import { TheCaller } from '../access/access.guard';
import { Needs } from '../access/needs';
import { Answers } from '../http/documented';

const Name = () => Param('name', { schema: callerId });

@ApiTags('Administration')
@Controller('v1/webhooks')
export class WebhooksController {
  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  @Get()
  @Needs('settings:read')
  @Answers('List webhooks, with their pending and failed calls', responses.page(webhook))
  async list(@TheCaller() caller: Caller, @Query({ schema: pageQuery }) query: PageQuery) {
    const all = await this.store.webhooks(caller.tenantId, (webhooks) => webhooks.list());
    return pageFrom(
      all.map(({ secret, ...shown }) => shown),
      query,
    );
  }

  @Put(':name')
  @Needs('settings:write')
  @Answers('Set a webhook, with a new signing secret', webhook)
  async put(@TheCaller() caller: Caller, @Name() name: string, @Body({ schema: webhookBody }) { url }: WebhookBody) {
    if (!allowsWebhook(this.settings, url)) {
      throw new BadRequestException(
        'url: must have no user name or password, and an origin that is listed in CARETHREAD_WEBHOOK_ORIGINS',
      );
    }
    const target = { name, url, secret: `whsec_${randomBytes(32).toString('base64')}` };
    await this.store.webhooks(caller.tenantId, (webhooks) => webhooks.put(target));
    return target;
  }

  @Delete(':name')
  @Needs('settings:write')
  @Answers('Delete a webhook, with the calls that it is owed')
  async remove(@TheCaller() caller: Caller, @Name() name: string) {
    if (!(await this.store.webhooks(caller.tenantId, (webhooks) => webhooks.remove(name))))
      throw new NotFoundException('there is no such webhook');
  }
}
