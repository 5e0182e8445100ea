import {
  BadRequestException,
  Body,
  Controller,
  Get,
  Inject,
  NotFoundException,
  Param,
  Put,
  Query,
} from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { z } from 'zod';
import { bundledRules, faultInRules, RULE_SET_NAMES } from '@carethread/clinical';
import type { RuleSetName } from '@carethread/clinical';
import { responses } from '@carethread/contracts';
import { Store } from '@carethread/store';
import type { Caller } from '@carethread/store';
import { TheCaller } from '../access/access.guard';
import { Needs } from '../access/needs';
import { Answers, TakesFile } from '../http/documented';
import { textOf } from '../http/validation';

const MAX_BYTES = 512 * 1024;

const RuleSet = () => Param('name', { schema: z.enum(RULE_SET_NAMES) });

const versionQuery = z.strictObject({
  version: z.coerce.number().int().min(0).optional().describe('0 is the bundled one.'),
});

const summary = z.object({ name: z.string(), version: z.int(), createdAt: z.iso.datetime().optional() });

@ApiTags('Knowledge and rules')
@Controller('v1/rules')
export class RulesController {
  constructor(@Inject(Store) private readonly store: Store) {}

  @Get()
  @Needs('settings:read')
  @Answers('List the rule sets, each with the version in force', responses.page(summary))
  async list(@TheCaller() caller: Caller) {
    const items = [];
    for (const name of RULE_SET_NAMES) {
      const { text, ...inForce } = await this.read(caller, name, {});
      items.push(inForce);
    }
    return { total: items.length, items };
  }

  @Get(':name')
  @Needs('settings:read')
  @Answers('Read a rule set: the version in force, or an earlier one', summary.extend({ text: z.string() }))
  async read(
    @TheCaller() caller: Caller,
    @RuleSet() name: RuleSetName,
    @Query({ schema: versionQuery }) query: z.infer<typeof versionQuery>,
  ) {
    const stored = await this.store.shared(caller.tenantId, (shared) => shared.versions('L0', name));
    const versions = [{ version: 0, body: bundledRules(name), createdAt: undefined }, ...stored];
    const found = versions.findLast(({ version }) => version === (query.version ?? version));
    if (!found) throw new NotFoundException(`${name} has no version ${query.version}`);
    return { name, version: found.version, createdAt: found.createdAt, text: found.body };
  }

  @Put(':name')
  @Needs('settings:write')
  @Answers("Replace a rule set for the tenant's subjects, from their next input on", summary)
  @TakesFile("The rule set's text, in the format that reading it gives")
  async replace(@TheCaller() caller: Caller, @RuleSet() name: RuleSetName, @Body() file: Buffer | undefined) {
    if (!file?.length || file.length > MAX_BYTES)
      throw new BadRequestException(`the body must be the rule set's text, of at most ${MAX_BYTES / 1024} kB`);
    const text = textOf(file);
    const fault = text.includes('\0') ? 'the body is not text' : faultInRules(name, text);
    if (fault) throw new BadRequestException(fault);
    return { name, version: await this.store.shared(caller.tenantId, (shared) => shared.add('L0', name, text)) };
  }
}
