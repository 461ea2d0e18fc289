import { t } from '../i18n';

export function PlacesCredit({ withMap }: { withMap?: boolean }) {
  return (
    <p className="credit">
      <a href="https://db-ip.com" target="_blank" rel="noreferrer">
        {t('IP geolocation by DB-IP')}
      </a>
      {withMap && (
        <a href="https://www.naturalearthdata.com" target="_blank" rel="noreferrer">
          {t('Map by Natural Earth')}
        </a>
      )}
    </p>
  );
}
