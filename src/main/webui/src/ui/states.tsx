import type { UseQueryResult } from '@tanstack/react-query';
import { CloudAlert, SearchX, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { isRefusal } from '../api/problem';
import { t } from '../i18n';
import { Button } from './Button';

interface EmptyProps {
  icon: LucideIcon;
  title: string;
  text?: string;
  children?: ReactNode;
}

export function Empty({ icon: Icon, title, text, children }: EmptyProps) {
  return (
    <div className="empty">
      <div className="empty-stop">
        <span>
          <Icon />
        </span>
      </div>
      <h2>{title}</h2>
      {text && <p>{text}</p>}
      {children}
    </div>
  );
}

export function Loading({ rows = 4 }: { rows?: number }) {
  return (
    <div className="loading" role="status" aria-label={t('Loading')}>
      {Array.from({ length: rows }, (_, row) => (
        <div key={row} />
      ))}
    </div>
  );
}

export function NotFound() {
  return <Empty icon={SearchX} title={t('Nothing here')} text={t('This does not exist, or is not shared with you.')} />;
}

export function Failure({ error, retry }: { error: Error; retry: () => unknown }) {
  if (isRefusal(error, 404)) return <NotFound />;
  return (
    <div role="alert">
      <Empty icon={CloudAlert} title={t('This could not be loaded')} text={error.message}>
        <Button onClick={retry}>{t('Try again')}</Button>
      </Empty>
    </div>
  );
}

interface LoadedProps<T> {
  query: Pick<UseQueryResult<T>, 'data' | 'error'> & { refetch: () => unknown };
  rows?: number;
  children: (data: T) => ReactNode;
}

/** What has been read stays on screen when reading it again fails. */
export function Loaded<T>({ query, rows, children }: LoadedProps<T>) {
  if (query.data !== undefined) return children(query.data);
  return query.error ? <Failure error={query.error} retry={() => query.refetch()} /> : <Loading rows={rows} />;
}
