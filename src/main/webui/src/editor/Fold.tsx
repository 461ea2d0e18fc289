import { ChevronDown, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../i18n';
import { Badge } from '../ui/Badge';

/** A group of rarer options. While folded, it shows whether any of them is in use. */
export function Fold({
  icon: Icon,
  title,
  used,
  children,
}: {
  icon: LucideIcon;
  title: string;
  used: unknown;
  children: ReactNode;
}) {
  return (
    <details className="fold">
      <summary>
        <Icon />
        <span>{title}</span>
        {Boolean(used) && <Badge tone="good">{t('In use')}</Badge>}
        <ChevronDown />
      </summary>
      <div className="form">{children}</div>
    </details>
  );
}
