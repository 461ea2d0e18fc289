import type { ReactNode } from 'react';
import type { Pages } from '../api/pages';
import { t } from '../i18n';
import { Button } from './Button';
import { Notice } from './Notice';
import { Loaded } from './states';
import { Table, type TableProps } from './Table';

export function Paged<T>({ pages, empty, children }: { pages: Pages<T>; empty: ReactNode; children: ReactNode }) {
  return (
    <Loaded query={pages.query}>
      {() =>
        pages.items.length === 0 && !pages.query.hasNextPage ? (
          empty
        ) : (
          <>
            {children}
            <More pages={pages} />
          </>
        )
      }
    </Loaded>
  );
}

export function PagedTable<T>({
  pages,
  empty,
  ...table
}: { pages: Pages<T>; empty: ReactNode } & Omit<TableProps<T>, 'rows'>) {
  return (
    <Paged pages={pages} empty={empty}>
      <Table rows={pages.items} {...table} />
    </Paged>
  );
}

export function More<T>({ pages: { query } }: { pages: Pages<T> }) {
  return (
    <div className="more">
      {query.error && <Notice tone="danger">{query.error.message}</Notice>}
      {query.hasNextPage && (
        <Button busy={query.isFetchingNextPage} onClick={() => void query.fetchNextPage()}>
          {t('Show more')}
        </Button>
      )}
    </div>
  );
}
