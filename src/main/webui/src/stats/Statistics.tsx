import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useMe } from '../account/me';
import { api, body } from '../api/client';
import type { Report } from '../api/types';
import { t } from '../i18n';
import { Notice } from '../ui/Notice';
import { Loaded } from '../ui/states';
import { useAddress } from '../ui/useAddress';
import { ClickLog } from './ClickLog';
import { Controls } from './Controls';
import { FilterChips } from './FilterChips';
import { Overview } from './Overview';
import { intervalOf, parameters, readSelection, REFRESH_MILLIS, type Scope, type Selection } from './selection';
import './stats.css';

export default function Statistics({ scope }: { scope: Scope }) {
  const address = useAddress();
  const selection = readSelection(address, useMe().timeZone);
  const report = useReport(scope, selection);
  const showsLog = address.view === 'log';
  const withBots = showsLog && address.bots === 'true';
  return (
    <>
      <Controls scope={scope} selection={selection} showsLog={showsLog} withBots={withBots} live={report.isSuccess} />
      <FilterChips filters={selection.filters} report={report.data} />
      {report.isRefetchError && (
        <Notice tone="warning">
          {t('These figures are not up to date.')} {report.error.message}
        </Notice>
      )}
      {showsLog ? (
        <ClickLog scope={scope} selection={selection} withBots={withBots} />
      ) : (
        <Loaded query={report} rows={6}>
          {(data) => (
            <Overview
              report={data}
              readAt={report.dataUpdatedAt}
              selection={selection}
              stale={report.isPlaceholderData}
            />
          )}
        </Loaded>
      )}
    </>
  );
}

function useReport({ kind, id }: Scope, selection: Selection) {
  return useQuery({
    queryKey: ['report', kind, id, selection],
    queryFn: async ({ signal }) => {
      const query = { ...parameters(selection), interval: intervalOf(selection) };
      const report = await body(api.GET(`/${kind}/{id}/stats`, { params: { path: { id }, query }, signal }));
      return selection.range === 'all' ? fromFirstClick(report) : report;
    },
    placeholderData: keepPreviousData,
    refetchInterval: (query) => query.state.data !== undefined && REFRESH_MILLIS,
  });
}

const FEWEST_POINTS = 12;

/** Leaves the empty decades out of the series. */
function fromFirstClick(report: Report): Report {
  const first = report.series.findIndex(({ clicks }) => clicks > 0);
  return { ...report, series: report.series.slice(Math.min(first, report.series.length - FEWEST_POINTS)) };
}
