import { MousePointerClick } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../api/client';
import { usePages } from '../api/pages';
import type { LoggedClick } from '../api/types';
import { t } from '../i18n';
import { flag } from '../i18n/names';
import { Badge } from '../ui/Badge';
import { Switch } from '../ui/Field';
import { PagedTable } from '../ui/PagedTable';
import { Empty } from '../ui/states';
import { Time } from '../ui/Time';
import { changeAddress } from '../ui/useAddress';
import { valueName, type Dimension } from './dimensions';
import { PlacesCredit } from './PlacesCredit';
import { parameters, REFRESH_MILLIS, type Scope, type Selection } from './selection';

export function ClickLog({
  scope: { kind, id },
  selection,
  withBots,
}: {
  scope: Scope;
  selection: Selection;
  withBots: boolean;
}) {
  const clicks = usePages(
    ['clicks', kind, id, selection, withBots],
    (cursor, signal) => {
      const query = { ...parameters(selection), bots: withBots, cursor, limit: 50 };
      return api.GET(`/${kind}/{id}/clicks`, { params: { path: { id }, query }, signal });
    },
    REFRESH_MILLIS,
  );
  return (
    <section className="card log">
      <Switch
        name="bots"
        label={t('Include bots')}
        checked={withBots}
        onChange={({ target }) => changeAddress({ bots: target.checked ? 'true' : '' })}
      />
      <PagedTable
        label={t('Click log')}
        pages={clicks}
        empty={<Empty icon={MousePointerClick} title={t('No clicks in this range')} />}
        columns={[
          [t('Time'), (click) => <Time value={click.time} style="second" />],
          [t('Link'), (click) => <Two first={`/${click.code}`} second={known(click, 'destination')} />],
          [
            t('Place'),
            (click) => (
              <Two
                first={`${flag(click.country)} ${known(click, 'city') || name(click, 'country')}`}
                second={known(click, 'ip')}
              />
            ),
          ],
          [t('Device'), (click) => <Two first={name(click, 'browser')} second={known(click, 'os', 'device')} />],
          [
            t('Referrer'),
            (click) => <Two first={name(click, 'referrer')} second={click.source === 'qr' && t('QR code')} />,
          ],
          [t('Visit'), (click) => <Visit click={click} />],
        ]}
      />
      <PlacesCredit />
    </section>
  );
}

type Column = Exclude<Dimension, 'link'>;

const name = (click: LoggedClick, column: Column) => valueName(column, { value: click[column] });

function known(click: LoggedClick, ...columns: Column[]) {
  return columns
    .filter((column) => click[column] !== 'unknown')
    .map((column) => name(click, column))
    .join(' · ');
}

function Two({ first, second }: { first: string; second: ReactNode }) {
  return (
    <>
      <div className="truncate">{first}</div>
      <div className="truncate hint">{second}</div>
    </>
  );
}

function Visit({ click }: { click: LoggedClick }) {
  if (click.bot) return <Badge tone="warning">{t('Bot')}</Badge>;
  return <Badge tone={click.visit === 'first' ? 'good' : 'neutral'}>{name(click, 'visit')}</Badge>;
}
