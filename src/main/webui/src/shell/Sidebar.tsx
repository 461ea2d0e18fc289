import { FileUp, Link2, ListPlus, Settings, Trash2 } from 'lucide-react';
import { GroupList } from '../groups/GroupList';
import { t } from '../i18n';
import { NavLink } from '../ui/NavLink';
import { AccountMenu } from './AccountMenu';

export function Sidebar() {
  return (
    <nav className="navigation" aria-label={t('Main')}>
      <NavLink href="/" className="nav-item">
        <Link2 />
        {t('All links')}
      </NavLink>
      <GroupList />
      <NavLink href="/many" className="nav-item">
        <ListPlus />
        {t('Shorten many')}
      </NavLink>
      <NavLink href="/import" className="nav-item">
        <FileUp />
        {t('Import')}
      </NavLink>
      <NavLink href="/bin" className="nav-item">
        <Trash2 />
        {t('Recycle bin')}
      </NavLink>
      <NavLink href="/settings" className="nav-item" nested>
        <Settings />
        {t('Settings')}
      </NavLink>
      <AccountMenu />
    </nav>
  );
}
