import { ArchiveRestore, ChartLine, FolderInput, History, Pause, Pencil, Play, QrCode, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import type { Link } from '../api/types';
import { canEdit, owns, useGroup } from '../groups/groups';
import { t } from '../i18n';
import { openDialog } from '../ui/dialogs';
import { MenuItem, MenuSeparator, MoreMenu } from '../ui/Menu';
import { attempt } from '../ui/toast';
import { changeAddress } from '../ui/useAddress';
import { askToPurge, recycle, restore, setEnabled } from './bulk';
import { MoveDialog } from './MoveDialog';

export const openEditor = (link: Link, tab = '') => changeAddress({ edit: link.id, tab });

export function LinkMenu({ link, children }: { link: Link; children?: ReactNode }) {
  return (
    <MoreMenu label={t('Actions for {name}', { name: link.code })}>
      <Items link={link} />
      {children}
    </MoreMenu>
  );
}

function Items({ link }: { link: Link }) {
  const [, navigate] = useLocation();
  const group = useGroup(link.groupId);
  const ids = [link.id];
  const recycled = link.state === 'recycled';
  return (
    <>
      <MenuItem icon={Pencil} onClick={() => openEditor(link)}>
        {canEdit(group) && !recycled ? t('Edit') : t('Details')}
      </MenuItem>
      <MenuItem icon={ChartLine} onClick={() => navigate(`/links/${link.id}`)}>
        {t('Statistics')}
      </MenuItem>
      <MenuItem icon={QrCode} onClick={() => openEditor(link, 'qr')}>
        {t('QR code')}
      </MenuItem>
      <MenuItem icon={History} onClick={() => openEditor(link, 'history')}>
        {t('History')}
      </MenuItem>
      {canEdit(group) && <MenuSeparator />}
      {canEdit(group) && !recycled && (
        <>
          {owns(group) && (
            <MenuItem icon={FolderInput} onClick={() => openDialog(<MoveDialog ids={ids} />)}>
              {t('Move')}
            </MenuItem>
          )}
          <MenuItem icon={link.enabled ? Pause : Play} onClick={() => attempt(setEnabled(ids, !link.enabled))}>
            {link.enabled ? t('Disable') : t('Enable')}
          </MenuItem>
          <MenuItem icon={Trash2} danger onClick={() => attempt(recycle(ids))}>
            {t('Recycle')}
          </MenuItem>
        </>
      )}
      {canEdit(group) && recycled && (
        <MenuItem icon={ArchiveRestore} onClick={() => attempt(restore(ids))}>
          {t('Restore')}
        </MenuItem>
      )}
      {owns(group) && recycled && (
        <MenuItem icon={Trash2} danger onClick={() => askToPurge(ids)}>
          {t('Delete for good')}
        </MenuItem>
      )}
    </>
  );
}
