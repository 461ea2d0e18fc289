import { useState } from 'react';
import { browserZone, useMe } from '../account/me';
import { NewPasswordField } from '../account/NewAccount';
import { signIn } from '../account/session';
import { refresh } from '../api/cache';
import { api } from '../api/client';
import { t } from '../i18n';
import { refreshLinks } from '../links/lists';
import { Card } from '../ui/Card';
import { SelectField, TextField } from '../ui/Field';
import { Form, FormError, Submit } from '../ui/Form';
import { toast } from '../ui/toast';

export function Profile() {
  return (
    <>
      <Details />
      <Password />
    </>
  );
}

function Details() {
  const me = useMe();
  const [timeZone, setTimeZone] = useState(me.timeZone);
  const zones = [...new Set(['UTC', me.timeZone, browserZone, ...Intl.supportedValuesOf('timeZone')])].sort();
  const suggestion = timeZone !== browserZone && (
    <button type="button" className="text-button" onClick={() => setTimeZone(browserZone)}>
      {t('Use this device’s: {zone}', { zone: browserZone })}
    </button>
  );

  async function save(displayName: string) {
    await api.PATCH('/accounts/me', { body: { displayName: displayName || null, timeZone } });
    await refresh('me');
    refreshLinks();
    toast(t('Saved'));
  }

  return (
    <Card title={t('Profile')} text={t('You are signed in as {name}.', { name: me.username })}>
      <Form onSubmit={(text) => save(text('displayName'))}>
        <div className="pair">
          <TextField name="displayName" label={t('Display name')} defaultValue={me.displayName ?? ''} />
          <SelectField
            name="timeZone"
            label={t('Time zone')}
            hint={
              <>
                {t('It decides when your days begin.')} {suggestion}
              </>
            }
            value={timeZone}
            onChange={(event) => setTimeZone(event.target.value)}
          >
            {zones.map((zone) => (
              <option key={zone}>{zone}</option>
            ))}
          </SelectField>
        </div>
        <FormError />
        <div className="actions">
          <Submit>{t('Save')}</Submit>
        </div>
      </Form>
    </Card>
  );
}

function Password() {
  const { username } = useMe();

  async function save(text: (name: string) => string, form: HTMLFormElement) {
    await api.PATCH('/accounts/me', { body: { password: text('password'), currentPassword: text('currentPassword') } });
    await signIn(username, text('password'));
    form.reset();
    toast(t('Password changed'));
  }

  return (
    <Card title={t('Password')} text={t('Changing it signs you out everywhere else.')}>
      <Form onSubmit={save}>
        <input hidden readOnly autoComplete="username" value={username} />
        <div className="pair">
          <TextField
            name="currentPassword"
            label={t('Current password')}
            type="password"
            autoComplete="current-password"
            required
          />
          <NewPasswordField />
        </div>
        <FormError />
        <div className="actions">
          <Submit>{t('Change password')}</Submit>
        </div>
      </Form>
    </Card>
  );
}
