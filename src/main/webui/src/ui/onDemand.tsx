import { useQuery } from '@tanstack/react-query';
import type { ComponentType, ReactNode } from 'react';
import { Loading } from './states';

let count = 0;

/**
 * A component whose code is loaded when it is first shown. It must be inside a `Boundary`. With `lazy`, React would
 * show the placeholder for 300 ms however soon the code came.
 */
export function onDemand<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
  placeholder: ReactNode = <Loading />,
) {
  const queryKey = ['code', ++count];
  return function OnDemand(props: Props) {
    const { data } = useQuery({
      queryKey,
      queryFn: load,
      staleTime: Infinity,
      gcTime: Infinity,
      structuralSharing: false,
      retry: false,
      throwOnError: true,
    });
    return data ? <data.default {...props} /> : placeholder;
  };
}
