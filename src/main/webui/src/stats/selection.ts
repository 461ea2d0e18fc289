import { today } from '@internationalized/date';
import type { Report } from '../api/types';
import { t } from '../i18n';
import { oneOf } from '../ui/useAddress';
import { dimensions, type Dimension } from './dimensions';

export interface Scope {
  kind: 'links' | 'groups';
  id: string;
}

export const REFRESH_MILLIS = 5_000;

export type Interval = Report['interval'];
export type Filters = Partial<Record<Dimension, string>>;

export const ranges = () => ({
  '24h': t('Last 24 hours'),
  today: t('Today'),
  '7d': t('Last 7 days'),
  '30d': t('Last 30 days'),
  '90d': t('Last 90 days'),
  '365d': t('Last 365 days'),
  all: t('All time'),
  custom: t('Custom range'),
});

/** All time is asked for from 1970 on, which has more days than a report has points. */
export function intervals(range: Selection['range']): Partial<Record<Interval, string>> {
  const long = { week: t('By week'), month: t('By month') };
  return range === 'all' ? long : { hour: t('By hour'), day: t('By day'), ...long };
}

/** Which clicks the address bar asks for. */
export interface Selection {
  range: keyof ReturnType<typeof ranges>;
  from?: string;
  to?: string;
  interval?: Interval;
  filters: Filters;
  tz: string;
}

export function readSelection(address: Record<string, string | undefined>, tz: string): Selection {
  const { from, to } = address;
  const filters = Object.entries(address).filter(([name, value]) => value && oneOf(dimensions(), name));
  const range = from || to ? 'custom' : (oneOf(ranges(), address.range) ?? '30d');
  return {
    range,
    from,
    to,
    interval: oneOf(intervals(range), address.interval),
    filters: Object.fromEntries(filters),
    tz,
  };
}

const HOUR = 3_600_000;

/** Worked out for each request, so that a page left open moves on with the clock. */
export function period({ range, from, to, tz }: Selection) {
  if (range === 'custom') return { from, to };
  if (range === 'all') return { from: '1970-01-01', to: today(tz).toString() };
  if (range === '24h') {
    const end = (Math.floor(Date.now() / HOUR) + 1) * HOUR;
    return { from: new Date(end - 24 * HOUR).toISOString(), to: new Date(end).toISOString() };
  }
  const days = range === 'today' ? 1 : parseInt(range);
  return {
    from: today(tz)
      .subtract({ days: days - 1 })
      .toString(),
    to: today(tz).toString(),
  };
}

/** The selection as the API's parameters. */
export const parameters = (selection: Selection) => ({
  ...period(selection),
  tz: selection.tz,
  ...(selection.filters as object),
});

/** The chosen interval, or one that gives a readable number of points. */
export function intervalOf(selection: Selection): Interval {
  const { from = '', to = '' } = period(selection);
  const days = (Date.parse(to) - Date.parse(from)) / HOUR / 24;
  return selection.interval ?? (days <= 2 ? 'hour' : days > 730 ? 'month' : days > 120 ? 'week' : 'day');
}

/** The dates that the custom range starts out with. */
export function asDates(selection: Selection) {
  const { from, to } = period(selection);
  return { from: from?.slice(0, 10), to: to?.slice(0, 10) };
}
