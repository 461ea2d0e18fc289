import { X } from 'lucide-react';
import { refresh } from '../api/cache';
import { api, byId } from '../api/client';
import { usePages } from '../api/pages';
import type { Group, Member } from '../api/types';
import { t } from '../i18n';
import { IconButton } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { closeDialog } from '../ui/dialogs';
import { Options, SelectField, TextField } from '../ui/Field';
import { Form, FormError, Submit } from '../ui/Form';
import { Paged } from '../ui/PagedTable';
import { attempt } from '../ui/toast';
import { owns } from './groups';

const roles = () => ({ viewer: t('Can view'), editor: t('Can edit') });

async function share(group: Group, username: string, role: string) {
  await api.POST('/groups/{id}/members', { ...byId(group.id), body: { username, role: role as Member['role'] } });
  await refresh('members');
}

export function removeMember(group: Group, username: string) {
  return api.DELETE('/groups/{id}/members/{username}', { params: { path: { id: group.id, username } } });
}

export function ShareDialog({ group }: { group: Group }) {
  const members = usePages(['members', group.id], (cursor) =>
    api.GET('/groups/{id}/members', { params: { path: { id: group.id }, query: { cursor } } }),
  );
  return (
    <Dialog title={t('Members of “{name}”', { name: group.name })} onClose={closeDialog}>
      {owns(group) && <Invitation group={group} />}
      <div className="member">
        <span className="truncate">{group.owner}</span>
        <span className="muted">{t('Owner')}</span>
      </div>
      <Paged pages={members} empty={<p className="hint">{t('Nobody else can see this group.')}</p>}>
        {members.items.map((member) => (
          <MemberRow key={member.username} group={group} member={member} />
        ))}
      </Paged>
    </Dialog>
  );
}

function Invitation({ group }: { group: Group }) {
  return (
    <Form onSubmit={(text, form) => share(group, text('username'), text('role')).then(() => form.reset())}>
      <div className="invitation">
        <TextField
          name="username"
          label={t('Username')}
          placeholder={t('Username')}
          autoCapitalize="none"
          hideLabel
          required
        />
        <SelectField name="role" label={t('Role')} hideLabel>
          <Options labels={roles()} />
        </SelectField>
        <Submit>{t('Add')}</Submit>
      </div>
      <FormError />
    </Form>
  );
}

function MemberRow({ group, member: { username, role } }: { group: Group; member: Member }) {
  return (
    <div className="member">
      <span className="truncate">{username}</span>
      <select
        aria-label={t('Role of {name}', { name: username })}
        value={role}
        disabled={!owns(group)}
        onChange={(event) => attempt(share(group, username, event.target.value))}
      >
        <Options labels={roles()} />
      </select>
      {owns(group) && (
        <IconButton
          icon={X}
          label={t('Remove {name}', { name: username })}
          onClick={() => attempt(removeMember(group, username).then(() => refresh('members')))}
        />
      )}
    </div>
  );
}
