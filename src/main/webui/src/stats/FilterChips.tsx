import { X } from 'lucide-react';
import type { Report } from '../api/types';
import { t } from '../i18n';
import { changeAddress } from '../ui/useAddress';
import { dimensions, valueName, type Dimension } from './dimensions';
import type { Filters } from './selection';

export function FilterChips({ filters, report }: { filters: Filters; report?: Report }) {
  const chosen = Object.entries(filters) as [Dimension, string][];
  if (chosen.length === 0) return null;
  return (
    <div className="filters" role="group" aria-label={t('Filters')}>
      {chosen.map(([dimension, value]) => (
        <button
          key={dimension}
          type="button"
          title={t('Remove this filter')}
          onClick={() => changeAddress({ [dimension]: '' })}
        >
          {dimensions()[dimension]}{' '}
          <strong className="truncate">
            {valueName(dimension, report?.breakdowns[dimension]?.find((share) => share.value === value) ?? { value })}
          </strong>
          <X />
        </button>
      ))}
    </div>
  );
}
