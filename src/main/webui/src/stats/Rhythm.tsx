import { Bar, BarChart, Tooltip, XAxis } from 'recharts';
import type { Report } from '../api/types';
import { t } from '../i18n';
import { formatTime } from '../i18n/format';
import { Card } from '../ui/Card';
import { axis, tip } from './chartParts';

// The first of January 2024 was a Monday.
const hourName = (hour: number) => formatTime(Date.UTC(2024, 0, 1, hour), 'hour', 'UTC');
const weekdayName = (day: number) => formatTime(Date.UTC(2024, 0, 1 + day), 'weekday', 'UTC');

export function Rhythm({ report }: { report: Report }) {
  return (
    <>
      <Columns title={t('Hours of the day')} counts={report.hours} name={hourName} />
      <Columns title={t('Days of the week')} counts={report.weekdays} name={weekdayName} />
    </>
  );
}

function Columns({ title, counts, name }: { title: string; counts: number[]; name: (index: number) => string }) {
  const data = counts.map((value, index) => ({ name: name(index), value }));
  return (
    <Card title={title}>
      <BarChart className="columns" data={data} responsive barCategoryGap="14%" aria-label={title}>
        <XAxis {...axis} dataKey="name" interval="equidistantPreserveStart" minTickGap={12} />
        <Tooltip content={tip(t('Clicks'))} cursor={{ fill: 'var(--wash)' }} isAnimationActive={false} />
        <Bar dataKey="value" fill="var(--chart)" radius={3} maxBarSize={36} isAnimationActive={false} />
      </BarChart>
    </Card>
  );
}
