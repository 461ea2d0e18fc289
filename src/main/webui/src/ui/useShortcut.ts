import { useEffect, useEffectEvent } from 'react';

/** Whether a key press or a paste is meant for a text field, a menu or a dialog, and not for the page. */
export function isTaken(event: Event) {
  const takers = 'input:not([type=checkbox]), textarea, select, [role=dialog], [role=menu]';
  return event.target instanceof Element && event.target.closest(takers) !== null;
}

export function useShortcut(key: string, run: () => void) {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.key !== key || event.ctrlKey || event.metaKey || event.altKey || isTaken(event)) return;
    event.preventDefault();
    run();
  });
  useEffect(() => {
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
}
