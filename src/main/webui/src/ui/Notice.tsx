import { CircleAlert, Info } from 'lucide-react';
import type { ReactNode } from 'react';

export function Notice({
  tone,
  className = '',
  children,
}: {
  tone?: 'danger' | 'warning';
  className?: string;
  children: ReactNode;
}) {
  return (
    <div className={`notice ${tone ?? ''} ${className}`} role={tone === 'danger' ? 'alert' : 'status'}>
      {tone ? <CircleAlert /> : <Info />}
      <div>{children}</div>
    </div>
  );
}
