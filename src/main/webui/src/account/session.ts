import { useQuery } from '@tanstack/react-query';
import { api, body } from '../api/client';
import { token } from '../api/token';

export async function signIn(username: string, password: string) {
  const session = await body(api.POST('/sessions', { body: { username, password } }));
  token.set(session.token);
}

/** The browser forgets the token even when the server cannot be told. */
export async function signOut() {
  try {
    await api.DELETE('/sessions/current');
  } finally {
    token.set(null);
    location.assign('/app/sign-in');
  }
}

export function useRegistration() {
  return useQuery({ queryKey: ['registration'], queryFn: () => body(api.GET('/registration')) });
}
