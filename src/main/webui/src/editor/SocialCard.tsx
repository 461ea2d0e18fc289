import { ImageIcon } from 'lucide-react';
import { t } from '../i18n';
import { TextArea, TextField, UrlField } from '../ui/Field';
import { useSettled } from '../ui/useSettled';
import type { Editing } from './draft';
import { Fold } from './Fold';

export function SocialCard({ draft: { socialCard: card }, change }: Editing) {
  const image = useSettled(card?.image);
  const field = (name: keyof NonNullable<typeof card>) => ({
    name: `socialCard.${name}`,
    value: card?.[name] ?? '',
    onChange({ target }: { target: { value: string } }) {
      const next = { ...card, [name]: target.value || null };
      change({ socialCard: Object.values(next).some(Boolean) ? next : null });
    },
  });
  return (
    <Fold icon={ImageIcon} title={t('Social card')} used={card}>
      <p className="hint">{t('What chat and social apps show for the link.')}</p>
      <TextField {...field('title')} label={t('Card title')} />
      <TextArea {...field('description')} label={t('Description')} rows={2} />
      <UrlField {...field('image')} label={t('Image URL')} />
      {card && (
        <div className="social-card">
          {image && /^https?:\/\/./.test(image) && (
            <img src={image} alt="" loading="lazy" referrerPolicy="no-referrer" />
          )}
          <strong className="truncate">{card.title}</strong>
          <p className="hint truncate">{card.description}</p>
        </div>
      )}
    </Fold>
  );
}
