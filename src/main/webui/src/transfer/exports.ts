import { api } from '../api/client';
import type { paths } from '../api/schema';
import { saveFile } from './saveFile';

type Query<Kind extends 'links' | 'clicks'> = paths[`/api/v1/exports/${Kind}`]['get']['parameters']['query'];

export const exportLinks = (query: Query<'links'>) =>
  download(api.GET('/exports/links', { params: { query }, parseAs: 'blob' }));
export const exportClicks = (query: Query<'clicks'>) =>
  download(api.GET('/exports/clicks', { params: { query }, parseAs: 'blob' }));

/** A plain link could not carry the token. The file is saved only once all of it has come. */
async function download(call: Promise<{ data?: Blob; response: Response }>) {
  const { data, response } = await call;
  const name = /filename="([^"]+)"/.exec(response.headers.get('Content-Disposition') ?? '')?.[1];
  saveFile(data ?? new Blob(), name ?? 'export');
}
