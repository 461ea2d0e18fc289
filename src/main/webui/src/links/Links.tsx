import { Link2, SearchX, Trash2 } from 'lucide-react';
import { t } from '../i18n';
import { Button } from '../ui/Button';
import { Empty, Loaded } from '../ui/states';
import { changeAddress, oneOf, useAddress } from '../ui/useAddress';
import { LinkList } from './LinkList';
import { useLinks, type LinkFilter } from './lists';
import { orders, shownStates, Toolbar } from './Toolbar';

/** The links of a group, or of all groups, as the address bar filters and orders them. */
export function Links({ groupId, inBin = false }: { groupId?: string; inBin?: boolean }) {
  const { q, tag, state, sort } = useAddress();
  const filter: LinkFilter = {
    groupId,
    q,
    tag: tag ? [tag] : undefined,
    state: inBin ? 'recycled' : oneOf(shownStates(), state),
    sort: oneOf(orders(), sort),
  };
  const pages = useLinks(filter);
  const figure = sort?.endsWith('visitors') ? 'visitors' : sort?.endsWith('ips') ? 'ips' : 'clicks';
  const isEmpty = pages.items.length === 0 && !pages.query.hasNextPage;
  return (
    <>
      <Toolbar filter={filter} inBin={inBin} />
      <Loaded query={pages.query} rows={6}>
        {() =>
          isEmpty ? (
            <NoLinks filtered={Boolean(q ?? tag ?? state)} inBin={inBin} />
          ) : (
            <LinkList pages={pages} figure={figure} inBin={inBin} />
          )
        }
      </Loaded>
    </>
  );
}

function NoLinks({ filtered, inBin }: { filtered: boolean; inBin: boolean }) {
  if (filtered) {
    return (
      <Empty icon={SearchX} title={t('No link matches')}>
        <Button onClick={() => changeAddress({ q: '', tag: '', state: '' })}>{t('Clear the filters')}</Button>
      </Empty>
    );
  }
  return inBin ? (
    <Empty icon={Trash2} title={t('The recycle bin is empty')} />
  ) : (
    <Empty
      icon={Link2}
      title={t('No links yet')}
      text={t('Shorten a URL, or import the links that you have elsewhere.')}
    />
  );
}
