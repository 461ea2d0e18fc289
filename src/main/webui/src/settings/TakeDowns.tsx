import { Ban, ShieldCheck } from 'lucide-react';
import { refresh } from '../api/cache';
import { api, byId } from '../api/client';
import { usePages } from '../api/pages';
import { t } from '../i18n';
import { withoutScheme } from '../i18n/format';
import { refreshLinks } from '../links/lists';
import { Button } from '../ui/Button';
import { Card } from '../ui/Card';
import { openDialog } from '../ui/dialogs';
import { TextField, UrlField } from '../ui/Field';
import { FormDialog } from '../ui/FormDialog';
import { PagedTable } from '../ui/PagedTable';
import { Empty } from '../ui/states';
import { attempt } from '../ui/toast';

const changed = () => refresh('take-downs').then(refreshLinks);

export function TakeDowns() {
  const takeDowns = usePages(['take-downs'], (cursor) => api.GET('/take-downs', { params: { query: { cursor } } }));
  return (
    <Card
      title={t('Take-downs')}
      text={t('Stop anybody’s link. Its owner cannot undo this.')}
      action={
        <Button icon={Ban} onClick={askForLink}>
          {t('Take down a link')}
        </Button>
      }
    >
      <PagedTable
        label={t('Take-downs')}
        pages={takeDowns}
        empty={<Empty icon={ShieldCheck} title={t('No link has been taken down')} />}
        columns={[
          [t('Link'), ({ shortUrl }) => <strong>{withoutScheme(shortUrl)}</strong>],
          [t('Owner'), ({ owner }) => owner],
          [t('Reason'), ({ reason }) => reason],
        ]}
        actions={({ id }) => (
          <Button className="small" onClick={() => attempt(api.DELETE('/take-downs/{id}', byId(id)).then(changed))}>
            {t('Reinstate')}
          </Button>
        )}
      />
    </Card>
  );
}

function askForLink() {
  const takeDown = (text: (name: string) => string) =>
    api.POST('/take-downs', { body: { link: text('link'), reason: text('reason') } }).then(changed);
  openDialog(
    <FormDialog title={t('Take down a link')} action={t('Take down')} tone="danger" onSubmit={takeDown}>
      <UrlField name="link" label={t('Short link')} required />
      <TextField name="reason" label={t('Reason')} hint={t('The link’s owner sees this.')} required />
    </FormDialog>,
  );
}
