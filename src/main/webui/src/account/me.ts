import { createContext, use } from 'react';
import type { Account } from '../api/types';

export const Me = createContext<Account | null>(null);

export function useMe() {
  const me = use(Me);
  if (!me) throw new Error('This screen must be inside SignedIn');
  return me;
}

export const browserZone = Intl.DateTimeFormat().resolvedOptions().timeZone;
