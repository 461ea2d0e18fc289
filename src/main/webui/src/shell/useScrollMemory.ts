import { useEffect, useLayoutEffect } from 'react';

const offsets = new Map<string, number>();
let returning = false;

history.scrollRestoration = 'manual';
addEventListener('popstate', () => (returning = true));
// The router announces its own navigations under this name.
addEventListener('pushState', () => (returning = false));

/** A new page starts at its top; one that is gone back to is where it was left. */
export function useScrollMemory(path: string) {
  useLayoutEffect(() => {
    scrollTo(0, returning ? (offsets.get(path) ?? 0) : 0);
  }, [path]);
  useEffect(() => {
    const remember = () => offsets.set(path, scrollY);
    addEventListener('scroll', remember, { passive: true });
    return () => removeEventListener('scroll', remember);
  }, [path]);
}
