import { useSyncExternalStore } from 'react';

/** A text kept in the browser's storage, which every tab sees change. */
export function stored(name: string) {
  const key = `shortline.${name}`;
  const listeners = new Set<() => void>();
  const get = () => localStorage.getItem(key);
  const announce = () => listeners.forEach((listener) => listener());

  function set(value: string | null) {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, value);
    announce();
  }

  function subscribe(listener: () => void) {
    listeners.add(listener);
    return () => listeners.delete(listener);
  }

  addEventListener('storage', (event) => {
    if (event.key === key || event.key === null) announce();
  });
  return { get, set, subscribe, useValue: () => useSyncExternalStore(subscribe, get) };
}
