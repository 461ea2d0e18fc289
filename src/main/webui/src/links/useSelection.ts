import { useCallback, useMemo, useState } from 'react';
import type { Link } from '../api/types';

/** The ticked links. One that leaves the list is no longer among them. */
export function useSelection(links: Link[]) {
  const [{ ticked }, setState] = useState<{ ticked: ReadonlySet<string>; last?: string }>({ ticked: new Set() });
  const ids = useMemo(
    () => (ticked.size ? links.map(({ id }) => id).filter((id) => ticked.has(id)) : []),
    [links, ticked],
  );
  if (ids.length < ticked.size) setState({ ticked: new Set(ids) });

  /** With `extend`, everything back to the link that was ticked last goes the same way. */
  const toggle = useCallback(
    (id: string, extend: boolean) =>
      setState((state) => {
        const here = links.findIndex((link) => link.id === id);
        const last = extend ? links.findIndex((link) => link.id === state.last) : -1;
        const there = last < 0 ? here : last;
        const next = new Set(state.ticked);
        for (const link of links.slice(Math.min(here, there), Math.max(here, there) + 1)) {
          if (state.ticked.has(id)) next.delete(link.id);
          else next.add(link.id);
        }
        return { ticked: next, last: id };
      }),
    [links],
  );

  const toggleAll = () => setState({ ticked: new Set(ids.length ? [] : links.map(({ id }) => id)) });
  return { ids, ticked, toggle, toggleAll };
}
