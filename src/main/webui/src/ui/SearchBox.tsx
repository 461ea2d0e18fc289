import { Search } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { useShortcut } from './useShortcut';

/** Reports what was typed once the typing pauses. */
export function SearchBox({
  label,
  value,
  onChange,
}: {
  label: string;
  value: string;
  onChange: (text: string) => void;
}) {
  const input = useRef<HTMLInputElement>(null);
  const timer = useRef(0);
  useShortcut('/', () => input.current?.focus());
  useEffect(() => () => clearTimeout(timer.current), []);
  useEffect(() => {
    if (input.current && input.current !== document.activeElement) input.current.value = value;
  }, [value]);

  function report(text: string) {
    clearTimeout(timer.current);
    timer.current = window.setTimeout(() => onChange(text.trim()), 200);
  }

  return (
    <div className="search">
      <Search />
      <input
        ref={input}
        type="search"
        aria-label={label}
        placeholder={label}
        onChange={(event) => report(event.target.value)}
      />
      <kbd aria-hidden>/</kbd>
    </div>
  );
}
