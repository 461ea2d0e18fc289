import { CalendarClock, Gauge, LockKeyhole, Split, type LucideIcon } from 'lucide-react';
import type { Link } from '../api/types';
import { t } from '../i18n';
import { Badge, type Tone } from '../ui/Badge';

export const states = (): Record<Link['state'], string> => ({
  active: t('Active'),
  scheduled: t('Scheduled'),
  expired: t('Expired'),
  'used-up': t('Used up'),
  disabled: t('Disabled'),
  'taken-down': t('Taken down'),
  recycled: t('Recycled'),
});

const tones: Partial<Record<Link['state'], Tone>> = {
  scheduled: 'info',
  expired: 'warning',
  'used-up': 'warning',
  'taken-down': 'danger',
};

/** Whatever is unusual about a link. An ordinary, active one has none. */
export function LinkBadges({ link }: { link: Link }) {
  return (
    <>
      {link.state !== 'active' && <Badge tone={tones[link.state]}>{states()[link.state]}</Badge>}
      {link.health?.broken && <Badge tone="danger">{t('Broken')}</Badge>}
      {link.hasPassword && <Mark icon={LockKeyhole} label={t('Password')} />}
      {link.rules.length > 0 && <Mark icon={Split} label={t('Rules')} />}
      {link.state === 'active' && link.expiresAt && <Mark icon={CalendarClock} label={t('Expires')} />}
      {link.state === 'active' && link.maxClicks && <Mark icon={Gauge} label={t('Click limit')} />}
    </>
  );
}

function Mark({ icon: Icon, label }: { icon: LucideIcon; label: string }) {
  return (
    <span className="mark" role="img" aria-label={label} title={label}>
      <Icon />
    </span>
  );
}
