import { LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ComponentProps } from 'react';

export interface ButtonProps extends ComponentProps<'button'> {
  tone?: 'primary' | 'danger' | 'quiet';
  icon?: LucideIcon;
  busy?: boolean;
}

/** A busy button is not disabled, or it would lose the keyboard's focus. */
export function Button({ tone, icon, busy, onClick, className = '', children, ...rest }: ButtonProps) {
  const Icon = busy ? LoaderCircle : icon;
  return (
    <button
      type="button"
      className={`button ${tone ?? ''} ${className}`}
      aria-busy={busy}
      onClick={busy ? undefined : onClick}
      {...rest}
    >
      {Icon && <Icon />}
      {children}
    </button>
  );
}

export function IconButton({ label, className = '', ...rest }: ButtonProps & { icon: LucideIcon; label: string }) {
  return <Button tone="quiet" className={`icon ${className}`} aria-label={label} title={label} {...rest} />;
}
