import { Megaphone } from 'lucide-react';
import { t } from '../i18n';
import { TextField } from '../ui/Field';
import type { Editing } from './draft';
import { Fold } from './Fold';
import { readParameter, withParameter } from './queryText';

export function Utm({ draft, change }: Editing) {
  const url = draft.url ?? '';
  const parameters = Object.entries({
    utm_source: t('Source'),
    utm_medium: t('Medium'),
    utm_campaign: t('Campaign'),
    utm_term: t('Term'),
    utm_content: t('Content'),
  });
  return (
    <Fold icon={Megaphone} title={t('UTM parameters')} used={parameters.some(([name]) => readParameter(url, name))}>
      <div className="pair">
        {parameters.map(([name, label]) => (
          <TextField
            key={name}
            name={name}
            label={label}
            placeholder={name}
            autoCapitalize="none"
            disabled={!url}
            value={readParameter(url, name)}
            onChange={(event) => change({ url: withParameter(url, name, event.target.value) })}
          />
        ))}
      </div>
      <p className="hint wrap">{url || t('Enter the destination first.')}</p>
    </Fold>
  );
}
