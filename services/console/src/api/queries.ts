import { keepPreviousData, useInfiniteQuery, useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import type { Page } from '@carethread/contracts';
import { useSession } from '../session/session';
import { withQuery } from './client';
import type { Api } from './client';

const PAGE_ITEMS = 50;
const MOST_PAGE_ITEMS = 1000;

/** Reads by any means. `name` tells it apart from other reads. */
export function useLoad<T>(name: unknown[], load: (api: Api) => Promise<T>, { keepPrevious = false } = {}) {
  const { api } = useSession();
  return useQuery({
    queryKey: ['read', api.purpose, ...name],
    queryFn: () => load(api),
    placeholderData: keepPrevious ? keepPreviousData : undefined,
  });
}

export const useRead = <T>(path: string, options?: { keepPrevious: boolean }) =>
  useLoad([path], (api) => api.call<T>('GET', path), options);

export async function readAll<T>(api: Api, path: string): Promise<T[]> {
  const all: T[] = [];
  let cursor: string | undefined;
  do {
    const page: Page<T> = await api.call('GET', withQuery(path, { limit: MOST_PAGE_ITEMS, cursor }));
    all.push(...page.items);
    cursor = page.next;
  } while (cursor);
  return all;
}

export const useAll = <T>(path: string) => useLoad(['all', path], (api) => readAll<T>(api, path));

/** A list that is read a page at a time. `refreshMs` says how soon to read it again, if at all. */
export function usePages<T extends object>(path: string, refreshMs?: (items: T[]) => number | false) {
  const { api } = useSession();
  const itemsOf = (pages: Page<T>[] = []) => pages.flatMap(({ items }) => items);
  return useInfiniteQuery({
    queryKey: ['read', api.purpose, 'pages', path],
    queryFn: ({ pageParam }) => api.call<Page<T>>('GET', withQuery(path, { limit: PAGE_ITEMS, cursor: pageParam })),
    initialPageParam: '',
    getNextPageParam: ({ next }) => next,
    select: ({ pages }) => itemsOf(pages),
    refetchInterval: ({ state }) => refreshMs?.(itemsOf(state.data?.pages)) ?? false,
  });
}

/** A write can reach any part of a record, so what is on screen is read again, and what is not is dropped. */
export function useChange<Given = void, Result = unknown>(change: (given: Given) => Promise<Result>) {
  const queries = useQueryClient();
  return useMutation({
    mutationFn: change,
    onSettled: () => {
      queries.removeQueries({ queryKey: ['read'], type: 'inactive' });
      return queries.invalidateQueries({ queryKey: ['read'] });
    },
  });
}
