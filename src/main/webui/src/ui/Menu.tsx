import { Menu as Base } from '@base-ui/react/menu';
import { Check, Ellipsis, type LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { IconButton } from './Button';

export function Menu({ trigger, children }: { trigger: ReactElement; children: ReactNode }) {
  return (
    <Base.Root>
      <Base.Trigger render={trigger} />
      <Base.Portal>
        <Base.Positioner className="floating" align="end" sideOffset={6}>
          <Base.Popup className="menu">{children}</Base.Popup>
        </Base.Positioner>
      </Base.Portal>
    </Base.Root>
  );
}

export function MoreMenu({ label, children }: { label: string; children: ReactNode }) {
  return <Menu trigger={<IconButton icon={Ellipsis} label={label} />}>{children}</Menu>;
}

interface ItemProps {
  icon: LucideIcon;
  danger?: boolean;
  onClick: () => void;
  children: ReactNode;
}

export function MenuItem({ icon: Icon, danger, onClick, children }: ItemProps) {
  return (
    <Base.Item className={`menu-item ${danger ? 'danger' : ''}`} onClick={onClick}>
      <Icon />
      {children}
    </Base.Item>
  );
}

interface ChoiceProps<T> {
  label: string;
  labels: Record<T & string, string>;
  value: T;
  onChange: (value: T) => void;
}

export function MenuChoice<T extends string>({ label, labels, value, onChange }: ChoiceProps<T>) {
  return (
    <Base.RadioGroup aria-label={label} value={value} onValueChange={onChange}>
      {Object.entries<string>(labels).map(([choice, text]) => (
        <Base.RadioItem key={choice} value={choice} className="menu-item">
          <Check visibility={choice === value ? undefined : 'hidden'} />
          {text}
        </Base.RadioItem>
      ))}
    </Base.RadioGroup>
  );
}

export function MenuSeparator() {
  return <Base.Separator className="menu-separator" />;
}
