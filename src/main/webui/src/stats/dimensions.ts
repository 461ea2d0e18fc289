import type { Report, Share } from '../api/types';
import { t } from '../i18n';
import { withoutScheme } from '../i18n/format';
import { countryName, languageName } from '../i18n/names';

export type Dimension = keyof Report['breakdowns'];

export const dimensions = (): Record<Dimension, string> => ({
  country: t('Country'),
  region: t('Region'),
  city: t('City'),
  referrer: t('Referrer'),
  source: t('Source'),
  link: t('Link'),
  destination: t('Destination'),
  device: t('Device'),
  browser: t('Browser'),
  os: t('System'),
  language: t('Language'),
  visit: t('Visit'),
  network: t('Network'),
  ip: t('IP address'),
});

export const devices = () => ({ desktop: t('Desktop'), mobile: t('Mobile'), tablet: t('Tablet') });

const words = (): Partial<Record<Dimension, Partial<Record<string, string>>>> => ({
  device: devices(),
  referrer: { direct: t('Direct') },
  visit: { first: t('First visit'), repeat: t('Repeat visit') },
  source: { link: t('Link'), qr: t('QR code') },
});

/** How a value of a breakdown is shown. */
export function valueName(dimension: Dimension, { value, label }: Pick<Share, 'value' | 'label'>) {
  if (value === 'unknown') return t('Unknown');
  if (value === 'other') return t('Other');
  if (dimension === 'country') return countryName(value);
  if (dimension === 'language') return languageName(value);
  if (dimension === 'destination') return withoutScheme(value);
  if (dimension === 'link' && label) return `/${label}`;
  return words()[dimension]?.[value] ?? value;
}
