import { Tabs as Base } from '@base-ui/react/tabs';
import type { ReactNode } from 'react';

interface Props<T extends string> {
  labels: Partial<Record<T, string>>;
  value: T;
  onChange: (value: T) => void;
  /** Shown at the far end of the row of tabs. */
  aside?: ReactNode;
  children: ReactNode;
}

export function Tabs<T extends string>({ labels, value, onChange, aside, children }: Props<T>) {
  return (
    <Base.Root className="tabs" value={value} onValueChange={(next) => onChange(next as T)}>
      <div className="tab-row">
        <Base.List className="tab-list">
          {Object.keys(labels).map((tab) => (
            <Base.Tab key={tab} value={tab} className="tab">
              {labels[tab as T]}
            </Base.Tab>
          ))}
        </Base.List>
        {aside}
      </div>
      <Base.Panel value={value} className="tab-panel" tabIndex={-1}>
        {children}
      </Base.Panel>
    </Base.Root>
  );
}
