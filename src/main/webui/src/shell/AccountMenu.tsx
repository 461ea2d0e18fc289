import { ChevronsUpDown, LogOut } from 'lucide-react';
import { useMe } from '../account/me';
import { signOut } from '../account/session';
import { t } from '../i18n';
import { Menu, MenuItem, MenuSeparator } from '../ui/Menu';
import { attempt } from '../ui/toast';
import { Preferences } from './Preferences';

export function AccountMenu() {
  const me = useMe();
  const name = me.displayName ?? me.username;
  const trigger = (
    <button type="button" className="nav-item account">
      <span className="avatar" aria-hidden>
        {Array.from(name)[0]}
      </span>
      <span className="truncate">{name}</span>
      <ChevronsUpDown />
    </button>
  );
  return (
    <Menu trigger={trigger}>
      <Preferences />
      <MenuSeparator />
      <MenuItem icon={LogOut} onClick={() => attempt(signOut())}>
        {t('Sign out')}
      </MenuItem>
    </Menu>
  );
}
