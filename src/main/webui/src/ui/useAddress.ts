import { useMemo } from 'react';
import { navigate, useSearch } from 'wouter/use-browser-location';

type Values = Record<string, string | undefined>;

/** The view's state, which lives in the query string so that it can be shared, reloaded and gone back to. */
export function useAddress(): Values {
  const search = useSearch();
  return useMemo(() => Object.fromEntries(new URLSearchParams(search)), [search]);
}

/** Sets parameters, and removes the empty ones. */
export function changeAddress(changes: Values, options?: { replace: boolean }) {
  const url = new URL(location.href);
  for (const [name, value] of Object.entries(changes)) {
    if (value) url.searchParams.set(name, value);
    else url.searchParams.delete(name);
  }
  navigate(url, options);
}

/** A parameter's value, if it is one of the choices: anybody can type in the address bar. */
export function oneOf<T extends string>(choices: Partial<Record<T, unknown>>, value: string | undefined) {
  return value !== undefined && Object.hasOwn(choices, value) ? (value as T) : undefined;
}
