import { t } from '../i18n';
import { Button } from './Button';
import { CopyButton } from './CopyButton';
import { Dialog } from './Dialog';
import { closeDialog } from './dialogs';

export function SecretDialog({ title, secret }: { title: string; secret: string }) {
  return (
    <Dialog title={title} onClose={closeDialog}>
      <div className="form">
        <p className="muted">{t('Copy it now. It will not be shown again.')}</p>
        <div className="secret">
          <code>{secret}</code>
          <CopyButton text={secret} />
        </div>
        <div className="actions">
          <Button tone="primary" onClick={closeDialog}>
            {t('Done')}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
