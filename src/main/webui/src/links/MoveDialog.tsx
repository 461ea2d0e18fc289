import { GroupOptions } from '../groups/GroupOptions';
import { t } from '../i18n';
import { SelectField } from '../ui/Field';
import { FormDialog } from '../ui/FormDialog';
import { toast } from '../ui/toast';
import { changeMany } from './bulk';

export function MoveDialog({ ids }: { ids: string[] }) {
  async function move(groupId: string) {
    const done = await changeMany(ids, { action: 'move', groupId });
    toast(t('{count} link moved|{count} links moved', { count: done.length }));
  }

  return (
    <FormDialog
      title={t('Move {count} link|Move {count} links', { count: ids.length })}
      action={t('Move')}
      onSubmit={(text) => move(text('groupId'))}
    >
      <SelectField name="groupId" label={t('Group')} hint={t('The clicks move too.')} required>
        <option value="">{t('Choose…')}</option>
        <GroupOptions />
      </SelectField>
    </FormDialog>
  );
}
