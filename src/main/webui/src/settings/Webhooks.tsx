import { KeyRound, Pencil, Plus, Trash2, WebhookIcon } from 'lucide-react';
import { refresh } from '../api/cache';
import { api, body, byId } from '../api/client';
import { usePages } from '../api/pages';
import type { Webhook } from '../api/types';
import { t } from '../i18n';
import { Badge } from '../ui/Badge';
import { Button } from '../ui/Button';
import { Card } from '../ui/Card';
import { openDialog } from '../ui/dialogs';
import { confirm } from '../ui/FormDialog';
import { MenuItem, MoreMenu } from '../ui/Menu';
import { PagedTable } from '../ui/PagedTable';
import { Empty } from '../ui/states';
import { Deliveries } from './Deliveries';
import { events, showSecret, WebhookDialog } from './WebhookDialog';

export function Webhooks() {
  const webhooks = usePages(['webhooks'], (cursor) => api.GET('/webhooks', { params: { query: { cursor } } }));
  return (
    <Card
      title={t('Webhooks')}
      text={t('Signed messages to your server when something happens to a link.')}
      action={
        <Button icon={Plus} onClick={() => openDialog(<WebhookDialog />)}>
          {t('New webhook')}
        </Button>
      }
    >
      <PagedTable
        label={t('Webhooks')}
        pages={webhooks}
        empty={<Empty icon={WebhookIcon} title={t('No webhooks')} />}
        columns={[
          [
            t('Receiver'),
            ({ url, description }) => (
              <>
                <div className="truncate">
                  <strong>{url}</strong>
                </div>
                <p className="hint">{description}</p>
              </>
            ),
          ],
          [t('Events'), (webhook) => webhook.events.map((event) => events()[event]).join(' · ')],
          [t('State'), (webhook) => <State webhook={webhook} />],
        ]}
        actions={(webhook) => <Actions webhook={webhook} />}
      />
    </Card>
  );
}

function State({ webhook }: { webhook: Webhook }) {
  if (!webhook.enabled) return <Badge>{t('Disabled')}</Badge>;
  return webhook.failingSince ? <Badge tone="danger">{t('Failing')}</Badge> : <Badge tone="good">{t('Active')}</Badge>;
}

function Actions({ webhook }: { webhook: Webhook }) {
  const askForSecret = () =>
    confirm({
      title: t('Replace the signing secret?'),
      text: t('Your receiver will need the new one.'),
      action: t('Replace the secret'),
      run: () => body(api.POST('/webhooks/{id}/secret', byId(webhook.id))).then(showSecret),
    });
  const askToDelete = () =>
    confirm({
      title: t('Delete this webhook?'),
      text: t('Messages that are still waiting are not sent.'),
      action: t('Delete'),
      run: () => api.DELETE('/webhooks/{id}', byId(webhook.id)).then(() => refresh('webhooks')),
    });
  return (
    <div className="actions">
      <Button className="small" onClick={() => openDialog(<Deliveries webhook={webhook} />)}>
        {t('Deliveries')}
      </Button>
      <MoreMenu label={t('Actions for {name}', { name: webhook.url })}>
        <MenuItem icon={Pencil} onClick={() => openDialog(<WebhookDialog webhook={webhook} />)}>
          {t('Edit')}
        </MenuItem>
        <MenuItem icon={KeyRound} onClick={askForSecret}>
          {t('Replace the secret')}
        </MenuItem>
        <MenuItem icon={Trash2} danger onClick={askToDelete}>
          {t('Delete')}
        </MenuItem>
      </MoreMenu>
    </div>
  );
}
