import { useState } from 'react';
import { t } from '../i18n';
import { ChipsField } from '../ui/Chips';
import { FormDialog } from '../ui/FormDialog';
import { changeMany } from './bulk';
import { useTags } from './tags';

export function TagDialog({ ids }: { ids: string[] }) {
  const [addTags, setAdded] = useState<string[]>([]);
  const [removeTags, setRemoved] = useState<string[]>([]);
  const tags = useTags();
  return (
    <FormDialog
      title={t('Tag {count} link|Tag {count} links', { count: ids.length })}
      action={t('Apply')}
      onSubmit={() => changeMany(ids, { action: 'tag', addTags, removeTags })}
    >
      <ChipsField name="addTags" label={t('Add tags')} suggestions={tags} values={addTags} onChange={setAdded} />
      <ChipsField
        name="removeTags"
        label={t('Remove tags')}
        suggestions={tags}
        values={removeTags}
        onChange={setRemoved}
      />
    </FormDialog>
  );
}
