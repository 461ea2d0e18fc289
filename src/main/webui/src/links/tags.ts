import { useQuery } from '@tanstack/react-query';
import { api, body } from '../api/client';

/** The names to offer, which need not be all of them. */
export function useTags(groupId?: string) {
  const { data } = useQuery({
    queryKey: ['tags', groupId],
    queryFn: () => body(api.GET('/tags', { params: { query: { groupId, limit: 1000 } } })),
    staleTime: 60_000,
  });
  return data?.items.map((tag) => tag.name) ?? [];
}
