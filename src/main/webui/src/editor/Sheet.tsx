import { useEffect, useState, type ReactNode } from 'react';
import { t } from '../i18n';
import { Dialog } from '../ui/Dialog';
import { FormDialog } from '../ui/FormDialog';
import './editor.css';

interface Props {
  title: string;
  unsaved: boolean;
  onClose: () => void;
  children: ReactNode;
}

/** The editor's frame. It asks before unsaved changes are lost. */
export function Sheet({ title, unsaved, onClose, children }: Props) {
  const [asking, setAsking] = useState(false);
  useEffect(() => {
    const warn = (event: Event) => event.preventDefault();
    if (unsaved) addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [unsaved]);

  return (
    <Dialog title={title} shape="sheet" onClose={unsaved ? () => setAsking(true) : onClose}>
      {children}
      {asking && (
        <FormDialog
          title={t('Discard your changes?')}
          action={t('Discard')}
          tone="danger"
          onSubmit={() => Promise.resolve().then(onClose)}
          onClose={() => setAsking(false)}
        >
          <p className="muted">{t('They have not been saved.')}</p>
        </FormDialog>
      )}
    </Dialog>
  );
}
