import { Pencil, Tag, Trash2 } from 'lucide-react';
import { Link } from 'wouter';
import { api } from '../api/client';
import { usePages } from '../api/pages';
import { t } from '../i18n';
import { refreshLinks } from '../links/lists';
import { Card } from '../ui/Card';
import { openDialog } from '../ui/dialogs';
import { TextField } from '../ui/Field';
import { confirm, FormDialog } from '../ui/FormDialog';
import { MenuItem, MoreMenu } from '../ui/Menu';
import { PagedTable } from '../ui/PagedTable';
import { Empty } from '../ui/states';

export function Tags() {
  const tags = usePages(['tags', 'pages'], (cursor) => api.GET('/tags', { params: { query: { cursor } } }));
  return (
    <Card title={t('Tags')} text={t('A change here applies to every link that you may edit.')}>
      <PagedTable
        label={t('Tags')}
        pages={tags}
        empty={<Empty icon={Tag} title={t('No tags')} text={t('Add them in a link’s editor.')} />}
        columns={[
          [t('Name'), ({ name }) => <strong>{name}</strong>],
          [
            t('Links'),
            ({ name, links }) => (
              <Link href={`/?tag=${encodeURIComponent(name)}`}>
                {t('{count} link|{count} links', { count: links })}
              </Link>
            ),
          ],
        ]}
        actions={({ name }) => (
          <MoreMenu label={t('Actions for {name}', { name })}>
            <MenuItem icon={Pencil} onClick={() => askForName(name)}>
              {t('Rename')}
            </MenuItem>
            <MenuItem icon={Trash2} danger onClick={() => askToDelete(name)}>
              {t('Delete')}
            </MenuItem>
          </MoreMenu>
        )}
      />
    </Card>
  );
}

function askForName(name: string) {
  const rename = (next: string) => api.PATCH('/tags/{name}', { params: { path: { name } }, body: { name: next } });
  openDialog(
    <FormDialog
      title={t('Rename tag')}
      action={t('Rename')}
      onSubmit={(text) => rename(text('name')).then(refreshLinks)}
    >
      <TextField name="name" label={t('Name')} defaultValue={name} required />
    </FormDialog>,
  );
}

function askToDelete(name: string) {
  confirm({
    title: t('Delete “{name}”?', { name }),
    text: t('The links stay, without this tag.'),
    action: t('Delete'),
    run: () => api.DELETE('/tags/{name}', { params: { path: { name } } }).then(refreshLinks),
  });
}
