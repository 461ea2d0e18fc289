import { keepPreviousData, useInfiniteQuery, type InfiniteData, type Query } from '@tanstack/react-query';
import { useMemo } from 'react';
import { body } from './client';

export interface Page<T> {
  items: T[];
  next?: string | null;
}

type ReadPage<T> = (cursor: string | undefined, signal?: AbortSignal) => Promise<{ data?: Page<T> }>;

/** Reading a list again reads each of its pages, so one that was followed far down is not read again by itself. */
export function isShort(query: { state: Pick<Query['state'], 'data'> }) {
  return ((query.state.data as InfiniteData<unknown> | undefined)?.pages.length ?? 0) <= 2;
}

/** A list that is read a page at a time, and again every `refreshMillis` if that is given. */
export function usePages<T>(queryKey: unknown[], read: ReadPage<T>, refreshMillis?: number) {
  const query = useInfiniteQuery({
    queryKey,
    queryFn: ({ pageParam, signal }) => body(read(pageParam, signal)),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (page) => page.next,
    placeholderData: keepPreviousData,
    refetchInterval: (current) => isShort(current) && refreshMillis,
    refetchOnWindowFocus: isShort,
    refetchOnMount: (current) => current.state.isInvalidated || isShort(current),
  });
  const pages = query.data?.pages;
  const items = useMemo(() => pages?.flatMap((page) => page.items) ?? [], [pages]);
  return { query, items };
}

export type Pages<T> = ReturnType<typeof usePages<T>>;

export async function readAll<T>(read: ReadPage<T>) {
  const items: T[] = [];
  let cursor: string | undefined;
  do {
    const page = await body(read(cursor));
    items.push(...page.items);
    cursor = page.next ?? undefined;
  } while (cursor);
  return items;
}
