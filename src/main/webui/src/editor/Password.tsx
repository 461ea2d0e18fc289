import { LockKeyhole } from 'lucide-react';
import { t } from '../i18n';
import { Switch, TextField } from '../ui/Field';
import type { Editing } from './draft';
import { Fold } from './Fold';

/** A password is never read back. In the draft, `undefined` keeps it and `null` removes it. */
export function Password({ draft: { password }, change, link }: Editing) {
  const saved = link?.hasPassword ?? false;
  const wanted = password === undefined ? saved : password !== null;
  const untouched = saved ? undefined : '';
  return (
    <Fold icon={LockKeyhole} title={t('Password')} used={wanted}>
      <Switch
        name="protected"
        label={t('Ask visitors for a password')}
        checked={wanted}
        onChange={({ target }) => change({ password: target.checked ? untouched : saved ? null : undefined })}
      />
      {wanted && (
        <TextField
          name="password"
          label={t('New password')}
          autoCapitalize="none"
          spellCheck={false}
          required={!saved}
          hint={saved && t('Leave this empty to keep the present one.')}
          value={password ?? ''}
          onChange={({ target }) => change({ password: target.value || untouched })}
        />
      )}
    </Fold>
  );
}
