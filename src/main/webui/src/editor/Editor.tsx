import { useState } from 'react';
import type { LinkDraft } from '../api/types';
import { canEdit, useGroup } from '../groups/groups';
import { t } from '../i18n';
import { nameOf, useLink, type Version } from '../links/link';
import { showSaved } from '../links/lists';
import { Loaded } from '../ui/states';
import { Tabs } from '../ui/Tabs';
import { toast } from '../ui/toast';
import { changeAddress, oneOf, useAddress } from '../ui/useAddress';
import { differences } from './draft';
import { History } from './History';
import { LinkForm } from './LinkForm';
import { QrCode } from './QrCode';
import { save } from './save';
import { Sheet } from './Sheet';

const close = () => changeAddress({ edit: '', tab: '' }, { replace: true });

export default function Editor({ id }: { id: string }) {
  const query = useLink(id);
  // The form follows the server until the first keystroke, which fixes the version that the changes are made to.
  const [edit, setEdit] = useState<{ first: string; base: Version; changes: LinkDraft }>();
  const base = edit?.base ?? query.data;
  const changes = base && edit ? differences(base.link, { ...base.link, ...edit.changes }) : {};
  const unsaved = Object.keys(changes).length > 0;
  const editable = canEdit(useGroup(base?.link.groupId ?? ''));
  const tabs = { details: t('Details'), qr: t('QR code'), history: t('History') };
  const tab = oneOf(tabs, useAddress().tab) ?? 'details';

  async function submit(version: Version) {
    if (unsaved) {
      showSaved(
        (await save(version, changes, (theirs) => setEdit((last) => last && { ...last, base: theirs, changes }))).link,
      );
      toast(t('Saved'));
    }
    close();
  }

  return (
    <Sheet title={base ? nameOf(base.link) : t('Link')} unsaved={unsaved} onClose={close}>
      <Loaded query={{ ...query, data: base }}>
        {(version) => (
          <Tabs labels={tabs} value={tab} onChange={(next) => changeAddress({ tab: next }, { replace: true })}>
            {tab === 'details' && (
              <LinkForm
                key={edit?.first ?? version.etag}
                link={version.link}
                draft={{ ...version.link, ...edit?.changes }}
                change={(more) =>
                  setEdit((last) => ({
                    first: version.etag,
                    ...last,
                    base: version,
                    changes: { ...last?.changes, ...more },
                  }))
                }
                action={editable && version.link.state !== 'recycled' ? t('Save') : undefined}
                onSubmit={() => submit(version)}
              />
            )}
            {tab === 'qr' && <QrCode link={version.link} />}
            {tab === 'history' && (
              <History link={version.link} editable={editable} onRestored={() => setEdit(undefined)} />
            )}
          </Tabs>
        )}
      </Loaded>
    </Sheet>
  );
}
