import type { ComponentProps } from 'react';
import { t } from '../i18n';
import { SelectField } from '../ui/Field';
import { useDomains } from './domains';

/** `blank` names the choice of no domain, where there is one. */
export function DomainField({ blank, ...props }: Partial<ComponentProps<typeof SelectField>> & { blank?: string }) {
  return (
    <SelectField name="domain" label={t('Domain')} {...props}>
      {blank && <option value="">{blank}</option>}
      {useDomains().data?.map(({ name }) => (
        <option key={name} value={name}>
          {name}
        </option>
      ))}
    </SelectField>
  );
}
