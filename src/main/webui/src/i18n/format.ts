import { locale } from '.';

const whole = new Intl.NumberFormat(locale);
const compact = new Intl.NumberFormat(locale, { notation: 'compact', maximumFractionDigits: 1 });
const percent = new Intl.NumberFormat(locale, { style: 'percent' });

export const formatNumber = (value: number) => whole.format(value);
export const formatCompact = (value: number) => (value < 10_000 ? whole : compact).format(value);
export const formatPercent = (share: number) => (share > 0 && share < 0.005 ? '<1%' : percent.format(share));

const styles = {
  date: { dateStyle: 'medium' },
  minute: { dateStyle: 'medium', timeStyle: 'short' },
  second: { month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit', second: '2-digit' },
  hour: { hour: 'numeric' },
  weekday: { weekday: 'short' },
  day: { month: 'short', day: 'numeric' },
  fullDay: { weekday: 'short', year: 'numeric', month: 'short', day: 'numeric' },
  month: { year: 'numeric', month: 'short' },
} satisfies Record<string, Intl.DateTimeFormatOptions>;

export type TimeStyle = keyof typeof styles;

// Making a formatter costs more than drawing a row.
const formatters = new Map<string, Intl.DateTimeFormat>();

export function formatTime(time: string | number, style: TimeStyle, timeZone: string) {
  const key = `${style} ${timeZone}`;
  const formatter = formatters.get(key) ?? new Intl.DateTimeFormat(locale, { ...styles[style], timeZone });
  formatters.set(key, formatter);
  return formatter.format(new Date(time));
}

export const withoutScheme = (url: string) => url.replace(/^https?:\/\//, '');
