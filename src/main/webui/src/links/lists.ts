import type { InfiniteData } from '@tanstack/react-query';
import { useMemo } from 'react';
import { cache, refresh } from '../api/cache';
import { api } from '../api/client';
import { usePages, type Page } from '../api/pages';
import type { paths } from '../api/schema';
import type { Link } from '../api/types';

export type LinkFilter = NonNullable<paths['/api/v1/links']['get']['parameters']['query']>;

/** The first page is small so that it shows at once, and the others are large so that scrolling seldom waits. */
export function useLinks(filter: LinkFilter) {
  const { query, items } = usePages(
    ['links', filter],
    (cursor, signal) =>
      api.GET('/links', { params: { query: { ...filter, cursor, limit: cursor ? 500 : 50 } }, signal }),
    10_000,
  );
  // In an order by clicks, a link can move from one page to another while they are read.
  const distinct = useMemo(() => [...new Map(items.map((link) => [link.id, link])).values()], [items]);
  return { query, items: distinct };
}

/** Reads again whatever shows links. Nobody waits for it: a list that was followed far down takes a while. */
export function refreshLinks() {
  void refresh('links', 'link', 'groups', 'tags', 'history');
}

/** Shows a change in every list at once, ahead of reading them again. */
export function changeLists(change: (links: Link[]) => Link[]) {
  cache.setQueriesData<InfiniteData<Page<Link>>>(
    { queryKey: ['links'] },
    (list) => list && { ...list, pages: list.pages.map((page) => ({ ...page, items: change(page.items) })) },
  );
}

export function showSaved(saved: Link) {
  changeLists((links) => links.map((link) => (link.id === saved.id ? saved : link)));
  refreshLinks();
}
