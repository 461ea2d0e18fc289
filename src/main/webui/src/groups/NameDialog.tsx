import { useLocation } from 'wouter';
import { refresh } from '../api/cache';
import { api, body, byId } from '../api/client';
import type { Group } from '../api/types';
import { t } from '../i18n';
import { TextField } from '../ui/Field';
import { FormDialog } from '../ui/FormDialog';

/** Renames the group, or creates one if none is given. */
export function NameDialog({ group }: { group?: Group }) {
  const [, navigate] = useLocation();

  async function save(name: string) {
    const request = { body: { name } };
    const saved = await body(
      group ? api.PATCH('/groups/{id}', { ...byId(group.id), ...request }) : api.POST('/groups', request),
    );
    await refresh('groups');
    if (!group) navigate(`/groups/${saved.id}`);
  }

  return (
    <FormDialog
      title={group ? t('Rename group') : t('New group')}
      action={group ? t('Rename') : t('Create group')}
      onSubmit={(text) => save(text('name'))}
    >
      <TextField name="name" label={t('Name')} defaultValue={group?.name} required />
    </FormDialog>
  );
}
