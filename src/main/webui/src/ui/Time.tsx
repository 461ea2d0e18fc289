import { useMe } from '../account/me';
import { formatTime, type TimeStyle } from '../i18n/format';

/** A time in the account's zone. */
export function Time({ value, style = 'date' }: { value: string; style?: TimeStyle }) {
  return <time dateTime={value}>{formatTime(value, style, useMe().timeZone)}</time>;
}
