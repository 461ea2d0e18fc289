import { useLocation } from 'wouter';
import { useMe } from '../account/me';
import { api } from '../api/client';
import type { Group } from '../api/types';
import { t } from '../i18n';
import { refreshLinks } from '../links/lists';
import { SelectField } from '../ui/Field';
import { FormDialog } from '../ui/FormDialog';
import { GroupOptions } from './GroupOptions';
import { owns } from './groups';

export function DeleteDialog({ group }: { group: Group }) {
  const [, navigate] = useLocation();

  async function remove(moveTo: string) {
    await api.DELETE('/groups/{id}', { params: { path: { id: group.id }, query: { moveTo: moveTo || undefined } } });
    navigate('/');
    refreshLinks();
  }

  return (
    <FormDialog
      title={t('Delete “{name}”?', { name: group.name })}
      action={t('Delete group')}
      tone="danger"
      onSubmit={(text) => remove(text('moveTo'))}
    >
      <SelectField
        name="moveTo"
        label={t('Move its links to')}
        hint={t('Links in the recycle bin stop redirecting.')}
        defaultValue={useMe().defaultGroupId}
      >
        <GroupOptions only={(other) => owns(other) && other.id !== group.id} />
        <option value="">{t('Recycle bin')}</option>
      </SelectField>
    </FormDialog>
  );
}
