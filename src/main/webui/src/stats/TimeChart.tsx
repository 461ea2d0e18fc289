import { Area, AreaChart, CartesianGrid, Tooltip, XAxis, YAxis } from 'recharts';
import type { Report } from '../api/types';
import { t } from '../i18n';
import { formatCompact, formatTime, type TimeStyle } from '../i18n/format';
import { axis, tip } from './chartParts';
import { metrics, type Metric } from './Headline';
import type { Interval } from './selection';

const headings: Record<Interval, TimeStyle> = { hour: 'minute', day: 'fullDay', week: 'date', month: 'month' };

/** The line stops at the present. Its last step is dotted while that interval still fills, so it is not read as a drop. */
function points({ series, to }: Report, metric: Metric, now: number) {
  const filling = Date.parse(to) > now ? series.findLastIndex(({ start }) => Date.parse(start) <= now) : Infinity;
  return series.map(({ start, [metric]: value }, index) => ({
    start,
    value: index <= filling || value > 0 ? value : null,
    complete: index < filling ? value : null,
  }));
}

export function TimeChart({ report, metric, now }: { report: Report; metric: Metric; now: number }) {
  const { series, interval, tz } = report;
  const ticks = interval === 'month' ? 'month' : interval === 'hour' && series.length <= 73 ? 'hour' : 'day';
  const heading = (start: string) => {
    const date = formatTime(start, headings[interval], tz);
    return interval === 'week' ? t('Week of {date}', { date }) : date;
  };
  return (
    <AreaChart
      className="time-chart"
      data={points(report, metric, now)}
      responsive
      margin={{ top: 12, right: 12 }}
      aria-label={t('Clicks over time')}
    >
      <defs>
        <linearGradient id="fade" x2="0" y2="1">
          <stop stopColor="var(--chart)" stopOpacity={0.22} />
          <stop offset="1" stopColor="var(--chart)" stopOpacity={0} />
        </linearGradient>
      </defs>
      <CartesianGrid vertical={false} stroke="var(--line)" />
      <XAxis
        {...axis}
        dataKey="start"
        minTickGap={48}
        tickMargin={8}
        tickFormatter={(start: string) => formatTime(start, ticks, tz)}
      />
      <YAxis {...axis} width={48} allowDecimals={false} tickFormatter={formatCompact} />
      <Tooltip content={tip(metrics()[metric], heading)} cursor={{ stroke: 'var(--edge)' }} isAnimationActive={false} />
      <Area
        dataKey="value"
        stroke="var(--chart)"
        strokeWidth={2}
        strokeDasharray="1 5"
        strokeLinecap="round"
        fill="url(#fade)"
        fillOpacity={1}
        activeDot={{ r: 5, fill: 'var(--surface)', stroke: 'var(--chart)', strokeWidth: 2.5 }}
        isAnimationActive={false}
      />
      <Area
        dataKey="complete"
        stroke="var(--chart)"
        strokeWidth={2.5}
        strokeLinejoin="round"
        fill="none"
        activeDot={false}
        tooltipType="none"
        isAnimationActive={false}
      />
    </AreaChart>
  );
}
