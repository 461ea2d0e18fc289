import { queryOptions, useQuery } from '@tanstack/react-query';
import { api, body } from '../api/client';
import { useSettled } from '../ui/useSettled';

export function previewOf(url: string) {
  return queryOptions({
    queryKey: ['preview', url],
    queryFn: () => body(api.POST('/previews', { body: { url } })),
    staleTime: 60_000,
    retry: false,
  });
}

/** The title and icon of the page whose address is being typed. */
export function usePreview(typed: string) {
  const url = useSettled(typed);
  const { data } = useQuery({ ...previewOf(url), enabled: /^\S+\.\w\w\S*$/.test(url) });
  return url === typed ? data : undefined;
}
