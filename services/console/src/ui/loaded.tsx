import type { UseInfiniteQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useWords } from '../wording/language';
import { Failure } from './notice';

interface Reading<T> {
  data: T | undefined;
  error: Error | null;
  refetch(): unknown;
}

export const Loading = () => (
  <p className="loading" role="status">
    {useWords().action.loading}
  </p>
);

export const Empty = ({ children }: { children: ReactNode }) => <p className="empty">{children}</p>;

export function Loaded<T>({ query, children }: { query: Reading<T>; children(data: T): ReactNode }) {
  const { action } = useWords();
  if (!query.error) return query.data === undefined ? <Loading /> : children(query.data);
  return (
    <div className="stack">
      <Failure error={query.error} />
      <div>
        <button onClick={() => query.refetch()}>{action.retry}</button>
      </div>
    </div>
  );
}

interface ListedProps<T> {
  query: UseInfiniteQueryResult<T[]>;
  empty: string;
  children(items: T[]): ReactNode;
}

/** A paged list, with its empty state and its way to more. */
export function Listed<T>({ query, empty, children }: ListedProps<T>) {
  const { action } = useWords();
  return (
    <Loaded query={query}>
      {(items) => (
        <>
          {items.length === 0 ? <Empty>{empty}</Empty> : children(items)}
          {query.hasNextPage && (
            <button className="more" onClick={() => query.fetchNextPage({ cancelRefetch: false })}>
              {action.more}
            </button>
          )}
        </>
      )}
    </Loaded>
  );
}
