import { useState } from 'react';
import { refresh } from '../api/cache';
import { api, body, byId } from '../api/client';
import type { Webhook } from '../api/types';
import { GroupOptions } from '../groups/GroupOptions';
import { owns } from '../groups/groups';
import { t } from '../i18n';
import { ChoicesField } from '../ui/Chips';
import { SelectField, Switch, TextField, UrlField } from '../ui/Field';
import { FormDialog } from '../ui/FormDialog';
import { SecretDialog } from '../ui/SecretDialog';

export const events = (): Record<Webhook['events'][number], string> => ({
  'link.created': t('Created'),
  'link.changed': t('Edited'),
  'link.recycled': t('Recycled'),
  'link.used_up': t('Used up'),
  'link.broken': t('Broken'),
  'link.recovered': t('Recovered'),
  'link.clicked': t('Clicked'),
});

export function showSecret({ secret }: Webhook) {
  return secret ? <SecretDialog title={t('Signing secret')} secret={secret} /> : undefined;
}

export function WebhookDialog({ webhook }: { webhook?: Webhook }) {
  const [chosen, setChosen] = useState<string[]>(webhook?.events ?? ['link.created']);

  async function save(text: (name: string) => string) {
    const fields = {
      url: text('url'),
      events: chosen as Webhook['events'],
      description: text('description') || null,
      groupId: text('groupId') || null,
      enabled: Boolean(text('enabled')),
    };
    const saved = await body(
      webhook
        ? api.PATCH('/webhooks/{id}', { ...byId(webhook.id), body: fields })
        : api.POST('/webhooks', { body: fields }),
    );
    void refresh('webhooks');
    return showSecret(saved);
  }

  return (
    <FormDialog title={webhook ? t('Edit webhook') : t('New webhook')} action={t('Save')} onSubmit={save}>
      <UrlField name="url" label={t('Receiver')} defaultValue={webhook?.url} required />
      <ChoicesField name="events" label={t('Events')} labels={events()} values={chosen} onChange={setChosen} />
      <SelectField name="groupId" label={t('Group')} defaultValue={webhook?.groupId ?? ''}>
        <option value="">{t('All of my groups')}</option>
        <GroupOptions only={(group) => owns(group) || group.id === webhook?.groupId} />
      </SelectField>
      <TextField name="description" label={t('Description')} defaultValue={webhook?.description ?? ''} />
      <Switch name="enabled" label={t('Enabled')} defaultChecked={webhook?.enabled ?? true} />
    </FormDialog>
  );
}
