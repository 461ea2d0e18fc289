import type { InfiniteData, Query } from '@tanstack/react-query';
import { useMemo } from 'react';
import { cache, refresh } from '../api/cache';
import { api, body } from '../api/client';
import { isShort, usePages, type Page } from '../api/pages';
import type { paths } from '../api/schema';
import type { Link } from '../api/types';

export type LinkFilter = NonNullable<paths['/api/v1/links']['get']['parameters']['query']>;

/** A link that has left a list keeps its place there unseen, for Undo to bring it back to. */
type Listed = Link & { left?: boolean };
type List = InfiniteData<Page<Listed>, string | undefined>;

const readPage = (filter: LinkFilter, cursor: string | undefined, limit: number, signal?: AbortSignal) =>
  api.GET('/links', { params: { query: { ...filter, cursor, limit } }, signal });

/** The first page is small so that it shows at once, and the others are large so that scrolling seldom waits. */
export function useLinks(filter: LinkFilter) {
  const { query, items } = usePages<Listed>(
    ['links', filter],
    (cursor, signal) => readPage(filter, cursor, cursor ? 500 : 50, signal),
    10_000,
  );
  // In an order by clicks, a link can move from one page to another while they are read.
  const distinct = useMemo(
    () => [...new Map(items.filter(({ left }) => !left).map((link) => [link.id, link])).values()],
    [items],
  );
  return { query, items: distinct };
}

/** Reads again whatever shows links, after a change that may concern any of them. Nobody waits for it. */
export const refreshLinks = () => refreshChanged([]);

/** A list that was followed far down keeps its place if it holds these links, and otherwise starts over. */
export function refreshChanged(ids: string[]) {
  for (const list of lists()) {
    if (!isShort(list) && holds(list, ids)) rereadPages(list, new Set(ids)).catch(() => startOver(list));
    else startOver(list);
  }
  void refresh('link', 'groups', 'tags', 'history');
}

export function showSaved(saved: Link) {
  for (const list of lists()) changeLinks(list, (link) => (link.id === saved.id ? saved : link));
  refreshChanged([saved.id]);
}

/** Hides links at once, ahead of reading the lists again. */
export function takeOut(ids: string[]) {
  const gone = new Set(ids);
  for (const list of lists()) changeLinks(list, (link) => (gone.has(link.id) ? { ...link, left: true } : link));
}

const lists = () => cache.getQueryCache().findAll({ queryKey: ['links'] });

function holds(list: Query, ids: string[]) {
  const held = new Set((list.state.data as List).pages.flatMap(({ items }) => items.map(({ id }) => id)));
  return ids.length > 0 && ids.every((id) => held.has(id));
}

/** Only the pages with changed links are read, with room for links that have been added among them since. */
async function rereadPages(list: Query, changed: Set<string>) {
  const { queryKey } = list;
  const { pages, pageParams } = list.state.data as List;
  const found = new Map<string, Link>();
  for (const cursor of pageParams.filter((_, page) => pages[page]?.items.some(({ id }) => changed.has(id)))) {
    const { items } = await body(readPage(queryKey[1] as LinkFilter, cursor, 1000));
    for (const link of items) found.set(link.id, link);
  }
  // A page on its way would be added to the list as it was before.
  await cache.cancelQueries({ queryKey, exact: true });
  changeLinks(list, (link) => found.get(link.id) ?? (changed.has(link.id) ? { ...link, left: true } : link));
}

function startOver(list: Query) {
  const { queryKey } = list;
  if (!isShort(list)) {
    const { pages, pageParams } = list.state.data as List;
    cache.setQueryData<List>(queryKey, { pages: pages.slice(0, 1), pageParams: pageParams.slice(0, 1) });
  }
  void cache.invalidateQueries({ queryKey, exact: true });
}

function changeLinks({ queryKey }: Query, change: (link: Listed) => Listed) {
  cache.setQueryData<List>(
    queryKey,
    (list) => list && { ...list, pages: list.pages.map((page) => ({ ...page, items: page.items.map(change) })) },
  );
}
