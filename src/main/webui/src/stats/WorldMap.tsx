import { useState } from 'react';
import type { Share } from '../api/types';
import { t } from '../i18n';
import { countryName } from '../i18n/names';
import { changeAddress } from '../ui/useAddress';
import { countries, HEIGHT, WIDTH } from './countries';

/** A picture of the list of countries beside it, which is how keyboards and screen readers get the same. */
export default function WorldMap({ shares, chosen }: { shares: Share[]; chosen?: string }) {
  const [pointed, setPointed] = useState<string>();
  const clicks = new Map(shares.map((share) => [share.value, share.clicks]));
  const most = Math.max(...countries.map(({ code }) => clicks.get(code) ?? 0));
  // By the square root, or one large country would leave all the others pale.
  const shade = (count: number) =>
    `color-mix(in oklab, var(--chart) ${18 + 82 * Math.sqrt(count / most)}%, var(--land))`;
  return (
    <>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={t('Clicks by country')}>
        {countries.map(({ code, outline }, index) => {
          const count = clicks.get(code);
          return (
            <path
              key={index}
              d={outline}
              data-country={code}
              style={count ? { fill: shade(count), cursor: 'pointer' } : undefined}
              onPointerEnter={() => setPointed(code)}
              onPointerLeave={() => setPointed(undefined)}
              onClick={count ? () => changeAddress({ country: code === chosen ? '' : code }) : undefined}
            />
          );
        })}
      </svg>
      {pointed && (
        <div className="tip">
          <span className="muted">{countryName(pointed)}</span>
          <strong>{t('{count} click|{count} clicks', { count: clicks.get(pointed) ?? 0 })}</strong>
        </div>
      )}
    </>
  );
}
