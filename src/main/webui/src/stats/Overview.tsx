import { MousePointerClick } from 'lucide-react';
import type { Report } from '../api/types';
import { t } from '../i18n';
import { Boundary } from '../ui/Boundary';
import { onDemand } from '../ui/onDemand';
import { Empty } from '../ui/states';
import { oneOf, useAddress } from '../ui/useAddress';
import { Breakdown } from './Breakdown';
import { Headline, metrics } from './Headline';
import { PlacesCredit } from './PlacesCredit';
import { Rhythm } from './Rhythm';
import type { Selection } from './selection';
import { TimeChart } from './TimeChart';

const WorldMap = onDemand(() => import('./WorldMap'));

interface Props {
  report: Report;
  readAt: number;
  selection: Selection;
  stale: boolean;
}

export function Overview({ report, readAt, selection, stale }: Props) {
  const metric = oneOf(metrics(), useAddress().metric) ?? 'clicks';
  const hasClicks = report.totals.clicks > 0;
  return (
    <div className="overview" aria-busy={stale}>
      <section className="card whole">
        <Headline report={report} metric={metric} compared={selection.range !== 'all'} />
        {hasClicks ? (
          <TimeChart report={report} now={readAt || Infinity} metric={metric} />
        ) : (
          <Empty
            icon={MousePointerClick}
            title={t('No clicks in this range')}
            text={t('New clicks show here within seconds.')}
          />
        )}
      </section>
      {hasClicks && <Details report={report} selection={selection} />}
    </div>
  );
}

function Details({ report, selection: { filters } }: { report: Report; selection: Selection }) {
  const shared = { report, filters };
  // Choosing a place goes on to the places within it.
  const place = filters.region || filters.city ? 'city' : filters.country ? 'region' : 'country';
  return (
    <>
      <section className="card whole places">
        <div className="map">
          <Boundary>
            <WorldMap shares={report.breakdowns.country} chosen={filters.country} />
          </Boundary>
          <PlacesCredit withMap />
        </div>
        <Breakdown key={place} tabs={['country', 'region', 'city']} first={place} {...shared} />
      </section>
      <section className="card">
        <Breakdown tabs={['referrer', 'source', 'visit']} {...shared} />
      </section>
      <section className="card">
        <Breakdown tabs={report.breakdowns.link ? ['link', 'destination'] : ['destination']} {...shared} />
      </section>
      <section className="card">
        <Breakdown tabs={['browser', 'os', 'device']} {...shared} />
      </section>
      <section className="card">
        <Breakdown tabs={['language', 'network', 'ip']} {...shared} />
      </section>
      <Rhythm report={report} />
    </>
  );
}
