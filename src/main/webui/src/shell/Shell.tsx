import { MenuIcon } from 'lucide-react';
import { useState } from 'react';
import { Link, useLocation } from 'wouter';
import { t } from '../i18n';
import { Boundary } from '../ui/Boundary';
import { IconButton } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { Dialogs } from '../ui/dialogs';
import { onDemand } from '../ui/onDemand';
import { useAddress } from '../ui/useAddress';
import { Brand } from './Brand';
import { Screens } from './Screens';
import { Sidebar } from './Sidebar';
import { useScrollMemory } from './useScrollMemory';

const Editor = onDemand(() => import('../editor/Editor'), null);

export function Shell() {
  const [path] = useLocation();
  const { edit } = useAddress();
  useScrollMemory(path);
  return (
    <div className="shell">
      <a className="skip button" href="#main">
        {t('Skip to the content')}
      </a>
      <aside className="sidebar">
        <Link href="/">
          <Brand />
        </Link>
        <Sidebar />
      </aside>
      <PhoneBar key={path} />
      <main id="main" tabIndex={-1}>
        <Boundary key={path}>
          <Screens />
        </Boundary>
      </main>
      {edit && (
        <Boundary>
          <Editor key={edit} id={edit} />
        </Boundary>
      )}
      <Dialogs />
    </div>
  );
}

function PhoneBar() {
  const [open, setOpen] = useState(false);
  return (
    <header className="phone-bar">
      <IconButton icon={MenuIcon} label={t('Menu')} onClick={() => setOpen(true)} />
      <Link href="/">
        <Brand />
      </Link>
      {open && (
        <Dialog title={t('Menu')} shape="drawer" onClose={() => setOpen(false)}>
          <Sidebar />
        </Dialog>
      )}
    </header>
  );
}
