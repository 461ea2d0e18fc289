import { Pencil, Plus, Trash2 } from 'lucide-react';
import { refresh } from '../api/cache';
import { api, byId } from '../api/client';
import type { Domain } from '../api/types';
import { t } from '../i18n';
import { useDomains } from '../links/domains';
import { Badge } from '../ui/Badge';
import { Button } from '../ui/Button';
import { Card } from '../ui/Card';
import { openDialog } from '../ui/dialogs';
import { TextField, UrlField } from '../ui/Field';
import { confirm, FormDialog } from '../ui/FormDialog';
import { MenuItem, MoreMenu } from '../ui/Menu';
import { Loaded } from '../ui/states';
import { Table } from '../ui/Table';

export function Domains() {
  return (
    <Card
      title={t('Domains')}
      text={t('Each has its own codes. Point its DNS at this server.')}
      action={
        <Button icon={Plus} onClick={() => openDialog(<DomainDialog />)}>
          {t('Add a domain')}
        </Button>
      }
    >
      <Loaded query={useDomains()}>
        {(domains) => (
          <Table
            label={t('Domains')}
            rows={domains}
            columns={[
              [
                t('Domain'),
                (domain) => (
                  <>
                    <strong>{domain.name}</strong> {domain.isDefault && <Badge>{t('Default')}</Badge>}
                  </>
                ),
              ],
              [t('The bare domain leads to'), (domain) => <div className="truncate">{domain.rootUrl ?? '—'}</div>],
              [t('Unknown codes lead to'), (domain) => <div className="truncate">{domain.notFoundUrl ?? '—'}</div>],
            ]}
            actions={(domain) => !domain.isDefault && <DomainActions domain={domain} />}
          />
        )}
      </Loaded>
    </Card>
  );
}

function DomainActions({ domain }: { domain: Domain }) {
  const askToDelete = () =>
    confirm({
      title: t('Delete “{name}”?', { name: domain.name }),
      text: t('Only a domain without links can be deleted.'),
      action: t('Delete'),
      run: () => api.DELETE('/domains/{id}', byId(domain.id)).then(() => refresh('domains')),
    });
  return (
    <MoreMenu label={t('Actions for {name}', { name: domain.name })}>
      <MenuItem icon={Pencil} onClick={() => openDialog(<DomainDialog domain={domain} />)}>
        {t('Edit')}
      </MenuItem>
      <MenuItem icon={Trash2} danger onClick={askToDelete}>
        {t('Delete')}
      </MenuItem>
    </MoreMenu>
  );
}

function DomainDialog({ domain }: { domain?: Domain }) {
  async function save(text: (name: string) => string) {
    const targets = { rootUrl: text('rootUrl') || null, notFoundUrl: text('notFoundUrl') || null };
    await (domain
      ? api.PATCH('/domains/{id}', { ...byId(domain.id), body: { name: domain.name, ...targets } })
      : api.POST('/domains', { body: { name: text('name'), ...targets } }));
    await refresh('domains');
  }

  return (
    <FormDialog title={domain?.name ?? t('Add a domain')} action={t('Save')} onSubmit={save}>
      {!domain && (
        <TextField name="name" label={t('Domain')} placeholder="go.example.com" autoCapitalize="none" required />
      )}
      <UrlField name="rootUrl" label={t('The bare domain leads to')} defaultValue={domain?.rootUrl ?? ''} />
      <UrlField name="notFoundUrl" label={t('Unknown codes lead to')} defaultValue={domain?.notFoundUrl ?? ''} />
    </FormDialog>
  );
}
