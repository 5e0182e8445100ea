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
import { z } from 'zod';
import { callerId, pageFrom, pageQuery, responses } from '@carethread/contracts';
import type { PageQuery } from '@carethread/contracts';
import { KnowledgeError, passageOf, readArticles } from '@carethread/knowledge';
import { SharedMemory } from '@carethread/runtime';
import { Store } from '@carethread/store';
import type { Caller } from '@carethread/store';
import { TheCaller } from '../access/access.guard';
import { Needs } from '../access/needs';
import { Answers, TakesFile } from '../http/documented';

const PASSAGE_CHARS = 400;
const SHOWN_SKIPS = 100;

const CollectionName = () =>
  Param('collection', { schema: callerId.refine((name) => name !== 'starter', 'is the name of the bundled articles') });

const searchQuery = z.strictObject({
  query: z.string().min(1).max(1000),
  limit: z.coerce.number().int().min(1).max(50).default(5),
});

const collection = z.object({ name: z.string(), version: z.int(), articles: z.int() });
const loaded = collection.extend({ format: z.string(), skipped: z.int(), warnings: z.array(z.string()) });
const hit = z.object({
  id: z.string(),
  title: z.string(),
  passage: z.string(),
  source: z.string(),
  url: z.string().optional(),
  score: z.number(),
});

function read(file: Buffer | undefined, name: string) {
  try {
    return readArticles(file ?? '', name);
  } catch (error) {
    throw error instanceof KnowledgeError ? new BadRequestException(error.message) : error;
  }
}

@ApiTags('Knowledge and rules')
@Controller('v1/knowledge')
export class KnowledgeController {
  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(SharedMemory) private readonly sharedMemory: SharedMemory,
  ) {}

  @Get()
  @Needs('knowledge:read')
  @Answers("Search the starter articles and the tenant's own", responses.page(hit))
  async search(
    @TheCaller() { tenantId }: Caller,
    @Query({ schema: searchQuery }) { query, limit }: z.infer<typeof searchQuery>,
  ) {
    const { knowledge } = await this.store.shared(tenantId, (shared) => this.sharedMemory.of(shared));
    const items = knowledge.search(query, limit).map((article) => {
      const { id, title, source, url, score, naming } = article;
      return { id, title, passage: passageOf(article, naming === 1 ? [] : [query], PASSAGE_CHARS), source, url, score };
    });
    return { total: items.length, items };
  }

  @Get('collections')
  @Needs('knowledge:read')
  @Answers("List the tenant's collections", responses.page(collection))
  async list(@TheCaller() { tenantId }: Caller, @Query({ schema: pageQuery }) query: PageQuery) {
    const documents = await this.store.shared(tenantId, (shared) => shared.current('L1'));
    return pageFrom(
      documents.map(({ name, version, body }) => ({ name, version, articles: (JSON.parse(body) as unknown[]).length })),
      query,
    );
  }

  @Put('collections/:collection')
  @Needs('settings:write')
  @Answers('Load or replace a collection of articles', loaded)
  @TakesFile('JSON, JSON Lines, Markdown or plain text')
  async load(@TheCaller() caller: Caller, @CollectionName() name: string, @Body() file: Buffer | undefined) {
    const { format, articles, skipped } = read(file, name);
    const version = await this.store.shared(caller.tenantId, async (shared) => {
      const added = await shared.add('L1', name, JSON.stringify(articles));
      await shared.remove('L1', name, added);
      return added;
    });
    const warnings = skipped.slice(0, SHOWN_SKIPS).map(({ place, reason }) => `${place} was skipped: ${reason}`);
    return { name, version, format, articles: articles.length, skipped: skipped.length, warnings };
  }

  @Delete('collections/:collection')
  @Needs('settings:write')
  @Answers('Delete a collection')
  async remove(@TheCaller() caller: Caller, @CollectionName() name: string) {
    if (!(await this.store.shared(caller.tenantId, (shared) => shared.remove('L1', name))))
      throw new NotFoundException('there is no such collection');
  }
}
