import { Plus, X } from 'lucide-react';
import { t } from '../i18n';
import { formatPercent } from '../i18n/format';
import { Button, IconButton } from '../ui/Button';
import { TextField, UrlField } from '../ui/Field';
import type { RuleProps } from './Conditions';

/** Where a rule sends its visitors: to one address, or split over several. */
export function RuleTarget({ path, rule: { url, split }, change }: RuleProps) {
  if (!split) {
    return (
      <UrlField
        name={`${path}.url`}
        label={t('Send to')}
        required
        value={url ?? ''}
        onChange={(event) => change({ url: event.target.value })}
      />
    );
  }
  const total = split.reduce((sum, { weight }) => sum + weight, 0);
  return (
    <>
      {split.map((variant, index) => {
        const set = (changes: Partial<typeof variant>) =>
          change({ split: split.with(index, { ...variant, ...changes }) });
        const name = t('Variant {letter}', { letter: String.fromCharCode(65 + index) });
        return (
          <div key={index} className="variant">
            <UrlField
              name={`${path}.split[${index}].url`}
              label={`${name} · ${formatPercent(variant.weight / (total || 1))}`}
              required
              value={variant.url}
              onChange={(event) => set({ url: event.target.value })}
            />
            <TextField
              name={`${path}.split[${index}].weight`}
              label={t('Weight')}
              type="number"
              required
              value={variant.weight || ''}
              onChange={(event) => set({ weight: Number(event.target.value) })}
            />
            <IconButton
              icon={X}
              label={t('Remove {name}', { name })}
              disabled={split.length < 2}
              onClick={() => change({ split: split.toSpliced(index, 1) })}
            />
          </div>
        );
      })}
      <Button
        tone="quiet"
        className="small"
        icon={Plus}
        onClick={() => change({ split: [...split, { url: '', weight: 50 }] })}
      >
        {t('Add a variant')}
      </Button>
    </>
  );
}
