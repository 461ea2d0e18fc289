import { ArchiveRestore, FolderInput, Pause, Play, Tag, Trash2 } from 'lucide-react';
import { t } from '../i18n';
import { Button, type ButtonProps } from '../ui/Button';
import { openDialog } from '../ui/dialogs';
import { attempt } from '../ui/toast';
import { askToPurge, recycle, restore, setEnabled } from './bulk';
import { MoveDialog } from './MoveDialog';
import { TagDialog } from './TagDialog';

export function BulkBar({ ids, inBin }: { ids: string[]; inBin: boolean }) {
  return (
    <div className="bulk" role="group" aria-label={t('Selected links')}>
      <strong role="status">{t('{count} selected', { count: ids.length })}</strong>
      {inBin ? (
        <>
          <Action icon={ArchiveRestore} label={t('Restore')} onClick={() => attempt(restore(ids))} />
          <Action icon={Trash2} label={t('Delete for good')} onClick={() => askToPurge(ids)} />
        </>
      ) : (
        <>
          <Action icon={FolderInput} label={t('Move')} onClick={() => openDialog(<MoveDialog ids={ids} />)} />
          <Action icon={Tag} label={t('Tags')} onClick={() => openDialog(<TagDialog ids={ids} />)} />
          <Action icon={Play} label={t('Enable')} onClick={() => attempt(setEnabled(ids, true))} />
          <Action icon={Pause} label={t('Disable')} onClick={() => attempt(setEnabled(ids, false))} />
          <Action icon={Trash2} label={t('Recycle')} onClick={() => attempt(recycle(ids))} />
        </>
      )}
    </div>
  );
}

function Action({ label, ...button }: ButtonProps & { label: string }) {
  return (
    <Button tone="quiet" className="small" aria-label={label} {...button}>
      <span className="roomy">{label}</span>
    </Button>
  );
}
