import { useEffect, useState } from 'react';

/** The value, once it has stopped changing. */
export function useSettled<T>(value: T, millis = 350) {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), millis);
    return () => clearTimeout(timer);
  }, [value, millis]);
  return settled;
}
