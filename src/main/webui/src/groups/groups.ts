import { useQuery } from '@tanstack/react-query';
import { cache, refresh } from '../api/cache';
import { api } from '../api/client';
import { readAll } from '../api/pages';
import type { Group } from '../api/types';

export function useGroups() {
  return useQuery({
    queryKey: ['groups'],
    queryFn: () => readAll((cursor) => api.GET('/groups', { params: { query: { cursor, limit: 1000 } } })),
    refetchInterval: 30_000,
  });
}

export const useGroup = (id: string) => useGroups().data?.find((group) => group.id === id);

/** These only decide which controls are offered. The server checks every request. */
export const canEdit = (group?: Group) => group !== undefined && group.role !== 'viewer';
export const owns = (group?: Group) => group?.role === 'owner';

/** The list changes at once, and is put right if the server refuses. */
export async function moveGroup(groups: Group[], from: number, to: number) {
  const ordered = [...groups];
  ordered.splice(to, 0, ...ordered.splice(from, 1));
  cache.setQueryData(['groups'], ordered);
  await api.PUT('/groups/order', { body: { ids: ordered.map((group) => group.id) } }).finally(() => refresh('groups'));
}
