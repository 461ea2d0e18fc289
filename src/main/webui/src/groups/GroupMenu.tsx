import { ArrowDown, ArrowUp, LogOut, Pencil, Trash2 } from 'lucide-react';
import { useLocation } from 'wouter';
import { useMe } from '../account/me';
import type { Group } from '../api/types';
import { t } from '../i18n';
import { refreshLinks } from '../links/lists';
import { openDialog } from '../ui/dialogs';
import { confirm } from '../ui/FormDialog';
import { MenuItem, MoreMenu } from '../ui/Menu';
import { attempt } from '../ui/toast';
import { DeleteDialog } from './DeleteDialog';
import { moveGroup, owns, useGroups } from './groups';
import { NameDialog } from './NameDialog';
import { removeMember } from './ShareDialog';

export function GroupMenu({ group }: { group: Group }) {
  const me = useMe();
  const [, navigate] = useLocation();
  const groups = useGroups().data ?? [];
  const index = groups.findIndex(({ id }) => id === group.id);
  const moveBy = (step: number) => attempt(moveGroup(groups, index, index + step));

  const leave = () =>
    confirm({
      title: t('Leave “{name}”?', { name: group.name }),
      text: t('Only its owner can let you in again.'),
      action: t('Leave group'),
      run: () =>
        removeMember(group, me.username)
          .then(() => navigate('/'))
          .then(refreshLinks),
    });

  return (
    <MoreMenu label={t('Group actions')}>
      {owns(group) && (
        <MenuItem icon={Pencil} onClick={() => openDialog(<NameDialog group={group} />)}>
          {t('Rename')}
        </MenuItem>
      )}
      {index > 0 && (
        <MenuItem icon={ArrowUp} onClick={() => moveBy(-1)}>
          {t('Move up')}
        </MenuItem>
      )}
      {index < groups.length - 1 && (
        <MenuItem icon={ArrowDown} onClick={() => moveBy(1)}>
          {t('Move down')}
        </MenuItem>
      )}
      {owns(group) && !group.isDefault && (
        <MenuItem icon={Trash2} danger onClick={() => openDialog(<DeleteDialog group={group} />)}>
          {t('Delete group')}
        </MenuItem>
      )}
      {!owns(group) && (
        <MenuItem icon={LogOut} danger onClick={leave}>
          {t('Leave group')}
        </MenuItem>
      )}
    </MoreMenu>
  );
}
