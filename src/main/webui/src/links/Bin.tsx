import { Trash2 } from 'lucide-react';
import { api } from '../api/client';
import { t } from '../i18n';
import { Button } from '../ui/Button';
import { confirm } from '../ui/FormDialog';
import { Page } from '../ui/Page';
import { Links } from './Links';
import { refreshLinks } from './lists';

function askToEmpty() {
  confirm({
    title: t('Empty the recycle bin?'),
    text: t('Every recycled link in the groups that you own is deleted, with its clicks. This cannot be undone.'),
    action: t('Delete for good'),
    run: () => api.DELETE('/bin').finally(refreshLinks),
  });
}

export function Bin() {
  return (
    <Page
      title={t('Recycle bin')}
      subtitle={t('These links do not redirect. They keep their codes and clicks.')}
      actions={
        <Button icon={Trash2} onClick={askToEmpty}>
          {t('Empty the bin')}
        </Button>
      }
    >
      <Links inBin />
    </Page>
  );
}
