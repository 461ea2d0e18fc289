import type { ComponentType } from 'react';
import { useMe } from '../account/me';
import { t } from '../i18n';
import { NavLink } from '../ui/NavLink';
import { Page } from '../ui/Page';
import { NotFound } from '../ui/states';
import { Accounts } from './Accounts';
import { ApiKeys } from './ApiKeys';
import { Domains } from './Domains';
import { Profile } from './Profile';
import { Tags } from './Tags';
import { TakeDowns } from './TakeDowns';
import { Webhooks } from './Webhooks';

type Section = [path: string, label: string, Content: ComponentType];

export default function Settings({ section = '' }: { section?: string }) {
  const forAdmins: Section[] = [
    ['accounts', t('Accounts'), Accounts],
    ['domains', t('Domains'), Domains],
    ['take-downs', t('Take-downs'), TakeDowns],
  ];
  const sections: Section[] = [
    ['', t('Profile'), Profile],
    ['tags', t('Tags'), Tags],
    ['keys', t('API keys'), ApiKeys],
    ['webhooks', t('Webhooks'), Webhooks],
    ...(useMe().admin ? forAdmins : []),
  ];
  const Content = sections.find(([path]) => path === section)?.[2] ?? NotFound;
  return (
    <Page title={t('Settings')}>
      <nav className="tab-row tab-list" aria-label={t('Settings')}>
        {sections.map(([path, label]) => (
          <NavLink key={path} className="tab" href={path ? `/settings/${path}` : '/settings'}>
            {label}
          </NavLink>
        ))}
      </nav>
      <Content />
    </Page>
  );
}
