import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { api, body } from '../api/client';
import { t } from '../i18n';
import { TextField } from '../ui/Field';
import { useSettled } from '../ui/useSettled';
import { browserZone } from './me';

export function createAccount(text: (name: string) => string) {
  return api.POST('/accounts', {
    body: { username: text('username'), password: text('password'), timeZone: browserZone },
  });
}

export function NewAccountFields() {
  const [typed, setTyped] = useState('');
  const name = useSettled(typed.trim());
  const { data, error } = useQuery({
    queryKey: ['username', name],
    queryFn: () => body(api.GET('/usernames/{name}', { params: { path: { name } } })),
    enabled: name !== '',
  });
  const verdict = data && (data.available ? t('This name is free.') : t('This name is taken.'));
  return (
    <>
      <TextField
        name="username"
        label={t('Username')}
        hint={verdict ?? error?.message ?? t('A name or an email address.')}
        autoCapitalize="none"
        required
        onChange={(event) => setTyped(event.target.value)}
      />
      <NewPasswordField label={t('Password')} />
    </>
  );
}

export function NewPasswordField({ label = t('New password') }: { label?: string }) {
  return <TextField name="password" label={label} type="password" autoComplete="new-password" required />;
}
