import { CalendarClock } from 'lucide-react';
import { t } from '../i18n';
import { TextField, UrlField } from '../ui/Field';
import { TimeField } from '../ui/TimeField';
import { bind, type Editing } from './draft';
import { Fold } from './Fold';

export function Limits(editing: Editing) {
  const field = bind(editing);
  const { startsAt, expiresAt, maxClicks, fallbackUrl } = editing.draft;
  return (
    <Fold icon={CalendarClock} title={t('Schedule and limit')} used={startsAt ?? expiresAt ?? maxClicks ?? fallbackUrl}>
      <div className="pair">
        <TimeField {...field.time('startsAt')} />
        <TimeField {...field.time('expiresAt')} />
        <TextField {...field.number('maxClicks')} type="number" placeholder={t('No limit')} />
        <UrlField {...field.text('fallbackUrl')} hint={t('Where visitors go while the link is not active.')} />
      </div>
    </Fold>
  );
}
