import { Download, Inbox, RotateCw, Send } from 'lucide-react';
import { refresh } from '../api/cache';
import { api, body, byId } from '../api/client';
import { usePages } from '../api/pages';
import type { Delivery, Webhook } from '../api/types';
import { t, translateProblem } from '../i18n';
import { saveFile } from '../transfer/saveFile';
import { Badge } from '../ui/Badge';
import { IconButton } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { closeDialog } from '../ui/dialogs';
import { Form, FormError, Submit } from '../ui/Form';
import { Notice } from '../ui/Notice';
import { PagedTable } from '../ui/PagedTable';
import { Empty } from '../ui/states';
import { Time } from '../ui/Time';
import { attempt } from '../ui/toast';

const changed = () => refresh('deliveries', 'webhooks');

export function Deliveries({ webhook: { id, url, overflowedAt } }: { webhook: Webhook }) {
  const deliveries = usePages(
    ['deliveries', id],
    (cursor) => api.GET('/webhooks/{id}/deliveries', { params: { path: { id }, query: { cursor, limit: 25 } } }),
    5_000,
  );
  return (
    <Dialog title={t('Deliveries')} shape="wide" onClose={closeDialog}>
      <Form onSubmit={() => api.POST('/webhooks/{id}/test', byId(id)).then(changed)}>
        <div className="member">
          <span className="truncate muted">{url}</span>
          <Submit icon={Send}>{t('Send a test')}</Submit>
        </div>
        <FormError />
      </Form>
      {overflowedAt && (
        <Notice tone="warning">
          {t('Events were missed because too many were waiting:')} <Time value={overflowedAt} style="minute" />
        </Notice>
      )}
      <PagedTable
        label={t('Deliveries')}
        pages={deliveries}
        empty={<Empty icon={Inbox} title={t('Nothing has been sent yet')} />}
        columns={[
          [t('Time'), (delivery) => <Time value={delivery.createdAt} style="second" />],
          [t('Event'), (delivery) => <code>{delivery.type}</code>],
          [t('State'), (delivery) => <State delivery={delivery} />],
          [t('Attempts'), (delivery) => delivery.attempts],
          [
            t('Answer'),
            ({ status, detail }) => (
              <div className="truncate" title={detail ?? undefined}>
                {status} {status ? detail : translateProblem(detail ?? '')}
              </div>
            ),
          ],
        ]}
        actions={(delivery) => <Actions webhookId={id} delivery={delivery} />}
      />
    </Dialog>
  );
}

function State({ delivery: { state } }: { delivery: Delivery }) {
  if (state === 'pending') return <Badge tone="warning">{t('Waiting')}</Badge>;
  return state === 'failed' ? <Badge tone="danger">{t('Failed')}</Badge> : <Badge tone="good">{t('Delivered')}</Badge>;
}

function Actions({ webhookId, delivery }: { webhookId: string; delivery: Delivery }) {
  const params = { path: { id: webhookId, deliveryId: delivery.id } };
  const download = () =>
    body(api.GET('/webhooks/{id}/deliveries/{deliveryId}/payload', { params, parseAs: 'blob' })).then((file) =>
      saveFile(file, `${delivery.id}.json`),
    );
  return (
    <div className="actions">
      <IconButton icon={Download} label={t('Download the message')} onClick={() => attempt(download())} />
      <IconButton
        icon={RotateCw}
        label={t('Send again')}
        onClick={() => attempt(api.POST('/webhooks/{id}/deliveries/{deliveryId}/retry', { params }).then(changed))}
      />
    </div>
  );
}
