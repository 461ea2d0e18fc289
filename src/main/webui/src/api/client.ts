import createClient from 'openapi-fetch';
import { t } from '../i18n';
import { Refusal } from './problem';
import type { paths } from './schema';
import { token } from './token';

type Paths = { [Path in keyof paths as Path extends `/api/v1${infer Rest}` ? Rest : never]: paths[Path] };

/** Every call goes through here. A call that fails throws an error whose message can be shown. */
export const api = createClient<Paths>({ baseUrl: '/api/v1', credentials: 'omit' });

api.use({
  onRequest({ request }) {
    if (token.get() && !request.headers.has('Authorization')) request.headers.set('Authorization', bearer());
  },
  async onResponse({ request, response }) {
    if (!response.ok) throw await refusal(response, request.headers.get('Authorization'));
  },
  onError: ({ request }) => (request.signal.aborted ? undefined : unreachable()),
});

export const bearer = () => `Bearer ${token.get() ?? ''}`;

export const unreachable = () => new Error(t('The server cannot be reached. Check your connection.'));

/** A 401 ends the sign-in, unless it is a late answer to an earlier one or refuses a password. */
export async function refusal(response: Response, sentWith: string | null) {
  if (response.status === 401 && sentWith === bearer() && !response.url.endsWith('/sessions')) token.set(null);
  return Refusal.of(response);
}

/** The body of an answer. Failures have thrown by now, which the client's types cannot know. */
export async function body<T>(call: Promise<{ data?: T }>) {
  return (await call).data as T;
}

export const byId = (id: string) => ({ params: { path: { id } } });
