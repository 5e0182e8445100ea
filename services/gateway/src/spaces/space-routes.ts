// What the routes of a space's managers and of its members share.
import { NotFoundException, Param } from '@nestjs/common';
import { callerId, pageFrom } from '@carethread/contracts';
import type { MemoriesQuery } from '@carethread/contracts';
import type { SubjectScope } from '@carethread/store';
import { now, shown } from '../routes/presentation';

export const SpaceName = () => Param('space', { schema: callerId });

export const noSuchSpace = () => new NotFoundException('there is no such space: create it with PUT /v1/spaces/{id}');

/** Newest first. */
export async function memoriesPage({ memories }: SubjectScope, query: MemoriesQuery) {
  const loaded = await memories.load();
  const wanted = loaded.set.all().filter(({ layer }) => layer === (query.layer ?? layer));
  const page = pageFrom(wanted.reverse(), query);
  return { ...page, items: page.items.map((memory) => shown(loaded, memory, now())) };
}
