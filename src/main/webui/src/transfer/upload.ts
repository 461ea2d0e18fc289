import { bearer, refusal, unreachable } from '../api/client';
import type { paths } from '../api/schema';
import type { ImportResult } from '../api/types';

export type Kind = 'links' | 'clicks';
export type ImportOptions = NonNullable<paths['/api/v1/imports/links']['post']['parameters']['query']>;

interface Watcher {
  signal: AbortSignal;
  onSent: (share: number) => void;
}

/** Sends a file to be imported. This is the one call that does without `fetch`, which cannot tell how much has gone. */
export async function upload(kind: Kind, file: File, options: ImportOptions, { signal, onSent }: Watcher) {
  const query = new URLSearchParams(
    Object.entries(options)
      .filter(([, value]) => value)
      .map(([name, value]) => [name, String(value)]),
  );
  const authorization = bearer();
  const request = new XMLHttpRequest();
  request.open('POST', `/api/v1/imports/${kind}?${query.toString()}`);
  request.setRequestHeader('Authorization', authorization);
  request.setRequestHeader('Content-Type', 'application/octet-stream');
  request.upload.onprogress = ({ loaded, total }) => onSent(loaded / total);
  signal.addEventListener('abort', () => request.abort());
  await new Promise((resolve, reject) => {
    request.onload = resolve;
    request.onerror = request.onabort = () => reject(unreachable());
    request.send(file);
  });
  const headers = { 'Content-Type': request.getResponseHeader('Content-Type') ?? '' };
  const response = new Response(request.responseText, { status: request.status, headers });
  if (!response.ok) throw await refusal(response, authorization);
  return (await response.json()) as ImportResult;
}
