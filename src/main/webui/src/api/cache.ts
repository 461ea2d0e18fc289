import { QueryClient } from '@tanstack/react-query';
import { Refusal } from './problem';
import { token } from './token';

const mayPass = (error: Error) => !(error instanceof Refusal) || error.status === 429 || error.status >= 500;

export const cache = new QueryClient({
  defaultOptions: {
    // A browser that calls itself offline may still reach a server on the local network.
    queries: { networkMode: 'always', staleTime: 3_000, retry: (failures, error) => failures < 2 && mayPass(error) },
    mutations: { networkMode: 'always' },
  },
});

/** Reads again what is cached under these names. */
export async function refresh(...names: string[]) {
  await Promise.all(names.map((name) => cache.invalidateQueries({ queryKey: [name] })));
}

// The next person to sign in must see nothing of the last one's.
token.subscribe(() => {
  if (!token.get()) cache.clear();
});
