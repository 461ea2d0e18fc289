import { useState } from 'react';
import type { LinkDraft } from '../api/types';
import { t } from '../i18n';
import { createAndCopy } from '../links/create';
import { closeDialog } from '../ui/dialogs';
import { differences } from './draft';
import { LinkForm } from './LinkForm';
import { Sheet } from './Sheet';

export default function NewLink({ start, onCreated }: { start: LinkDraft; onCreated: () => void }) {
  const first = { enabled: true, ...start };
  const [draft, setDraft] = useState<LinkDraft>(first);

  async function create() {
    await createAndCopy({ ...draft, url: draft.url?.trim() ?? '' });
    onCreated();
    closeDialog();
  }

  return (
    <Sheet title={t('New link')} unsaved={Object.keys(differences(first, draft)).length > 0} onClose={closeDialog}>
      <LinkForm
        draft={draft}
        change={(changes) => setDraft((last) => ({ ...last, ...changes }))}
        action={t('Create link')}
        onSubmit={create}
      />
    </Sheet>
  );
}
