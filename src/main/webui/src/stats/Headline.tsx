import { ArrowDownRight, ArrowUpRight } from 'lucide-react';
import type { Report } from '../api/types';
import { t } from '../i18n';
import { formatNumber, formatPercent } from '../i18n/format';
import { changeAddress } from '../ui/useAddress';

export const metrics = () => ({ clicks: t('Clicks'), visitors: t('Visitors'), ips: t('IP addresses') });
export type Metric = keyof ReturnType<typeof metrics>;

/** All time has no period before it to compare with. */
export function Headline({ report, metric, compared }: { report: Report; metric: Metric; compared: boolean }) {
  const figures = (name: Metric | 'bots') => ({
    now: report.totals[name],
    before: compared ? report.previous[name] : undefined,
  });
  return (
    <div className="headline">
      {(Object.entries(metrics()) as [Metric, string][]).map(([name, label]) => (
        <button
          key={name}
          type="button"
          aria-pressed={name === metric}
          onClick={() => changeAddress({ metric: name }, { replace: true })}
        >
          <Figure label={label} {...figures(name)} />
        </button>
      ))}
      <div>
        <Figure label={t('Bots')} {...figures('bots')} neutral />
      </div>
    </div>
  );
}

function Figure({ label, now, before, neutral }: { label: string; now: number; before?: number; neutral?: boolean }) {
  return (
    <>
      <span className="muted">{label}</span>
      <strong>{formatNumber(now)}</strong> {before !== undefined && <Change {...{ now, before, neutral }} />}
    </>
  );
}

function Change({ now, before, neutral }: { now: number; before: number; neutral?: boolean }) {
  const rose = now > before;
  const Arrow = rose ? ArrowUpRight : ArrowDownRight;
  return (
    <span className="change">
      {before > 0 && now !== before && (
        <span className={neutral ? undefined : rose ? 'rise' : 'fall'}>
          <Arrow role="img" aria-label={rose ? t('Up') : t('Down')} />
          {formatPercent(Math.abs(now - before) / before)}
        </span>
      )}
      {t('{count} the period before', { count: before })}
    </span>
  );
}
