import { t } from '../i18n';
import { ExportMenu } from '../transfer/ExportMenu';
import { exportLinks } from '../transfer/exports';
import { Options } from '../ui/Field';
import { SearchBox } from '../ui/SearchBox';
import { changeAddress } from '../ui/useAddress';
import { states } from './LinkBadges';
import type { LinkFilter } from './lists';
import { useTags } from './tags';

export const orders = (): Record<NonNullable<LinkFilter['sort']>, string> => ({
  newest: t('Newest'),
  oldest: t('Oldest'),
  'total-clicks': t('Most clicks'),
  'today-clicks': t('Most clicks today'),
  'total-visitors': t('Most visitors'),
  'today-visitors': t('Most visitors today'),
  'total-ips': t('Most IPs'),
  'today-ips': t('Most IPs today'),
});

export function shownStates() {
  const outsideBin = Object.entries(states()).filter(([state]) => state !== 'recycled');
  return { ...Object.fromEntries(outsideBin), broken: t('Broken') } as Record<NonNullable<LinkFilter['state']>, string>;
}

export function Toolbar({ filter, inBin }: { filter: LinkFilter; inBin: boolean }) {
  const { groupId, q, tag, state, sort } = filter;
  const tags = new Set([...useTags(groupId), ...(tag ?? [])]);
  return (
    <div className="toolbar">
      <SearchBox
        label={t('Search links')}
        value={q ?? ''}
        onChange={(text) => changeAddress({ q: text }, { replace: true })}
      />
      {!inBin && (
        <>
          <select
            aria-label={t('Tag')}
            value={tag?.[0] ?? ''}
            onChange={(event) => changeAddress({ tag: event.target.value })}
          >
            <option value="">{t('Any tag')}</option>
            {[...tags].map((name) => (
              <option key={name} value={name}>
                {name}
              </option>
            ))}
          </select>
          <select
            aria-label={t('State')}
            value={state ?? ''}
            onChange={(event) => changeAddress({ state: event.target.value })}
          >
            <Options labels={{ '': t('Any state'), ...shownStates() }} />
          </select>
          <select
            aria-label={t('Order')}
            value={sort ?? 'newest'}
            onChange={(event) => changeAddress({ sort: event.target.value })}
          >
            <Options labels={orders()} />
          </select>
          <ExportMenu run={(format) => exportLinks({ groupId, q, tag, state, format })} />
        </>
      )}
    </div>
  );
}
