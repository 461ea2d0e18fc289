import { useQuery } from '@tanstack/react-query';
import { cache } from '../api/cache';
import { api, byId } from '../api/client';
import type { Link, LinkDraft } from '../api/types';
import { withoutScheme } from '../i18n/format';

/** A link as it was read, and the tag by which a change says that it starts from there. */
export interface Version {
  link: Link;
  etag: string;
}

export async function versionOf(call: Promise<{ data?: Link; response: Response }>): Promise<Version> {
  const { data, response } = await call;
  // A proxy that compresses an answer marks its tag as weak, and only a strong one matches.
  return { link: data as Link, etag: response.headers.get('ETag')?.replace(/^W\//, '') ?? '*' };
}

export const readLink = (id: string) => versionOf(api.GET('/links/{id}', byId(id)));

export const useLink = (id: string) => useQuery({ queryKey: ['link', id], queryFn: () => readLink(id), staleTime: 0 });

export async function changeLink({ link, etag }: Version, changes: LinkDraft) {
  const saved = await versionOf(
    api.PATCH('/links/{id}', { ...byId(link.id), headers: { 'If-Match': etag }, body: changes }),
  );
  cache.setQueryData(['link', link.id], saved);
  return saved;
}

/** The short link up to its code. It can hold a port, which `domain` does not. */
export const prefixOf = ({ shortUrl }: Link) => withoutScheme(shortUrl.slice(0, shortUrl.lastIndexOf('/')));

export const nameOf = (link: Link) => `${prefixOf(link)}/${link.code}`;
