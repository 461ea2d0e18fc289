import { parseAbsolute, parseDateTime, toCalendarDateTime, toZoned } from '@internationalized/date';

/** An instant as a `datetime-local` input holds it: what the clock shows in that zone. */
export function toWallTime(instant: string | null | undefined, zone: string) {
  return instant ? toCalendarDateTime(parseAbsolute(instant, zone)).toString().slice(0, 16) : '';
}

export function fromWallTime(wallTime: string, zone: string) {
  return wallTime ? toZoned(parseDateTime(wallTime), zone).toAbsoluteString() : null;
}
