import { KeyRound, Plus } from 'lucide-react';
import { useState } from 'react';
import { refresh } from '../api/cache';
import { api, body, byId } from '../api/client';
import { usePages } from '../api/pages';
import type { ApiKey } from '../api/types';
import { t } from '../i18n';
import { Badge } from '../ui/Badge';
import { Button } from '../ui/Button';
import { Card } from '../ui/Card';
import { openDialog } from '../ui/dialogs';
import { Switch, TextField } from '../ui/Field';
import { confirm, FormDialog } from '../ui/FormDialog';
import { PagedTable } from '../ui/PagedTable';
import { SecretDialog } from '../ui/SecretDialog';
import { Empty } from '../ui/states';
import { Time } from '../ui/Time';
import { TimeField } from '../ui/TimeField';

export function ApiKeys() {
  const keys = usePages(['keys'], (cursor) => api.GET('/api-keys', { params: { query: { cursor } } }));
  return (
    <Card
      title={t('API keys')}
      text={t('A key lets a program act as you.')}
      action={
        <Button icon={Plus} onClick={() => openDialog(<NewKey />)}>
          {t('New key')}
        </Button>
      }
    >
      <PagedTable
        label={t('API keys')}
        pages={keys}
        empty={<Empty icon={KeyRound} title={t('No API keys')} />}
        columns={[
          [t('Name'), (key) => <strong>{key.name}</strong>],
          [t('Key'), (key) => <code>…{key.hint}</code>],
          [
            t('Access'),
            (key) => (
              <Badge tone={key.readOnly ? 'neutral' : 'info'}>
                {key.readOnly ? t('Read only') : t('Read and write')}
              </Badge>
            ),
          ],
          [t('Created'), (key) => <Time value={key.createdAt} />],
          [t('Expires'), (key) => (key.expiresAt ? <Time value={key.expiresAt} style="minute" /> : t('Never'))],
        ]}
        actions={(key) => (
          <Button className="small" onClick={() => askToRevoke(key)}>
            {t('Revoke')}
          </Button>
        )}
      />
    </Card>
  );
}

function NewKey() {
  const [expiresAt, setExpiresAt] = useState<string | null>(null);

  async function create(text: (name: string) => string) {
    const { key } = await body(
      api.POST('/api-keys', { body: { name: text('name'), readOnly: Boolean(text('readOnly')), expiresAt } }),
    );
    void refresh('keys');
    return <SecretDialog title={t('Your new API key')} secret={key ?? ''} />;
  }

  return (
    <FormDialog title={t('New key')} action={t('Create key')} onSubmit={create}>
      <TextField name="name" label={t('Name')} required />
      <TimeField
        name="expiresAt"
        label={t('Expires')}
        hint={t('Leave this empty for a key that lasts.')}
        onChange={setExpiresAt}
      />
      <Switch name="readOnly" label={t('Read only')} />
    </FormDialog>
  );
}

function askToRevoke(key: ApiKey) {
  confirm({
    title: t('Revoke “{name}”?', { name: key.name }),
    text: t('Programs that use this key stop working at once.'),
    action: t('Revoke'),
    run: () => api.DELETE('/api-keys/{id}', byId(key.id)).then(() => refresh('keys')),
  });
}
