import { KeyRound, Plus, SearchX, Shield, UserCheck, UserX } from 'lucide-react';
import { useMe } from '../account/me';
import { createAccount, NewAccountFields, NewPasswordField } from '../account/NewAccount';
import { refresh } from '../api/cache';
import { api, byId } from '../api/client';
import { usePages } from '../api/pages';
import type { Account } from '../api/types';
import { t } from '../i18n';
import { Badge } from '../ui/Badge';
import { Button } from '../ui/Button';
import { Card } from '../ui/Card';
import { openDialog } from '../ui/dialogs';
import { FormDialog } from '../ui/FormDialog';
import { MenuItem, MoreMenu } from '../ui/Menu';
import { PagedTable } from '../ui/PagedTable';
import { SearchBox } from '../ui/SearchBox';
import { Empty } from '../ui/states';
import { Time } from '../ui/Time';
import { attempt, toast } from '../ui/toast';
import { changeAddress, useAddress } from '../ui/useAddress';

export function Accounts() {
  const me = useMe();
  const { q } = useAddress();
  const accounts = usePages(['accounts', q], (cursor) => api.GET('/accounts', { params: { query: { q, cursor } } }));
  return (
    <Card
      title={t('Accounts')}
      text={t('A disabled account cannot sign in. Its links go on redirecting.')}
      action={
        <Button icon={Plus} onClick={askForAccount}>
          {t('New account')}
        </Button>
      }
    >
      <SearchBox
        label={t('Search accounts')}
        value={q ?? ''}
        onChange={(text) => changeAddress({ q: text }, { replace: true })}
      />
      <PagedTable
        label={t('Accounts')}
        pages={accounts}
        empty={<Empty icon={SearchX} title={t('No account matches')} />}
        columns={[
          [
            t('Username'),
            (account) => (
              <>
                <strong>{account.username}</strong> <span className="muted">{account.displayName}</span>
              </>
            ),
          ],
          [t('Role'), (account) => (account.admin ? t('Admin') : t('Member'))],
          [
            t('State'),
            ({ enabled }) => <Badge tone={enabled ? 'good' : 'neutral'}>{enabled ? t('Active') : t('Disabled')}</Badge>,
          ],
          [t('Created'), (account) => <Time value={account.createdAt} />],
        ]}
        actions={(account) => account.id !== me.id && <AccountActions account={account} />}
      />
    </Card>
  );
}

function AccountActions({ account }: { account: Account }) {
  const { id, username: name, enabled, admin } = account;
  const change = (changes: { enabled?: boolean; admin?: boolean; password?: string }) =>
    api.PATCH('/accounts/{id}', { ...byId(id), body: changes }).then(() => refresh('accounts'));
  const askForPassword = () =>
    openDialog(
      <FormDialog
        title={t('Reset the password of {name}', { name })}
        action={t('Reset password')}
        onSubmit={(text) => change({ password: text('password') }).then(() => toast(t('Password changed')))}
      >
        <NewPasswordField />
      </FormDialog>,
    );
  return (
    <MoreMenu label={t('Actions for {name}', { name })}>
      <MenuItem icon={KeyRound} onClick={askForPassword}>
        {t('Reset password')}
      </MenuItem>
      <MenuItem icon={Shield} onClick={() => attempt(change({ admin: !admin }))}>
        {admin ? t('Make a member') : t('Make an admin')}
      </MenuItem>
      <MenuItem
        icon={enabled ? UserX : UserCheck}
        danger={enabled}
        onClick={() => attempt(change({ enabled: !enabled }))}
      >
        {enabled ? t('Disable') : t('Enable')}
      </MenuItem>
    </MoreMenu>
  );
}

function askForAccount() {
  openDialog(
    <FormDialog
      title={t('New account')}
      action={t('Create account')}
      onSubmit={(text) => createAccount(text).then(() => refresh('accounts', 'username'))}
    >
      <NewAccountFields />
    </FormDialog>,
  );
}
