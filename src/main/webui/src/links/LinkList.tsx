import { useWindowVirtualizer } from '@tanstack/react-virtual';
import { useEffect, useState } from 'react';
import type { Pages } from '../api/pages';
import type { Link } from '../api/types';
import { t } from '../i18n';
import { More } from '../ui/PagedTable';
import { BulkBar } from './BulkBar';
import { LinkRow, type Figure } from './LinkRow';
import { useSelection } from './useSelection';

const ROW_HEIGHT = 64;
const rowHeight = () => ROW_HEIGHT;

export function LinkList({ pages, figure, inBin }: { pages: Pages<Link>; figure: Figure; inBin: boolean }) {
  const links = pages.items;
  const { ids, ticked, toggle, toggleAll } = useSelection(links);
  const [top, setTop] = useState(0);
  // Only the rows near the window exist, however many have been read.
  const rows = useWindowVirtualizer({
    count: links.length,
    estimateSize: rowHeight,
    overscan: 8,
    scrollMargin: top,
  }).getVirtualItems();
  useReadAhead(pages, rows.at(-1)?.index ?? 0);

  return (
    <div className="link-list">
      <div className="link-head">
        <input
          type="checkbox"
          aria-label={t('Select all that are loaded')}
          checked={ids.length > 0}
          onChange={toggleAll}
          ref={(box) => {
            if (box) box.indeterminate = ids.length > 0 && ids.length < links.length;
          }}
        />
        {ids.length > 0 ? <BulkBar ids={ids} inBin={inBin} /> : <Headings figure={figure} />}
      </div>
      <ul
        aria-label={t('Links')}
        style={{ height: links.length * ROW_HEIGHT }}
        ref={(list) => setTop((known) => list?.offsetTop ?? known)}
      >
        {rows.map(({ index }) => {
          const link = links[index] as Link;
          return (
            <li
              key={link.id}
              aria-posinset={index + 1}
              aria-setsize={pages.query.hasNextPage ? -1 : links.length}
              style={{ top: index * ROW_HEIGHT, height: ROW_HEIGHT }}
            >
              <LinkRow link={link} figure={figure} ticked={ticked.has(link.id)} onTick={toggle} />
            </li>
          );
        })}
      </ul>
      <More pages={pages} />
    </div>
  );
}

function useReadAhead({ query, items }: Pages<Link>, lastShown: number) {
  const { hasNextPage, isFetching, isError, fetchNextPage } = query;
  const isNearEnd = items.length - lastShown < Math.min(250, items.length / 2);
  useEffect(() => {
    if (isNearEnd && hasNextPage && !isFetching && !isError) void fetchNextPage();
  }, [isNearEnd, hasNextPage, isFetching, isError, fetchNextPage, items.length]);
}

function Headings({ figure }: { figure: Figure }) {
  const units = { clicks: t('Clicks'), visitors: t('Visitors'), ips: t('IPs') };
  return (
    <>
      <span className="link-names">{t('Link')}</span>
      <span className="link-date">{t('Created')}</span>
      <span className="link-figures">
        <span>{t('Today')}</span>
        <span>{units[figure]}</span>
      </span>
    </>
  );
}
