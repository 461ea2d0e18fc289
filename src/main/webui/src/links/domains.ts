import { useQuery } from '@tanstack/react-query';
import { api } from '../api/client';
import { readAll } from '../api/pages';

export function useDomains() {
  return useQuery({
    queryKey: ['domains'],
    queryFn: () => readAll((cursor) => api.GET('/domains', { params: { query: { cursor, limit: 1000 } } })),
  });
}
