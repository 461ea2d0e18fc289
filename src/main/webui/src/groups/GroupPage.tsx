import { Users } from 'lucide-react';
import type { Group } from '../api/types';
import { t } from '../i18n';
import { Links } from '../links/Links';
import { Shortener } from '../links/Shortener';
import { Boundary } from '../ui/Boundary';
import { Button } from '../ui/Button';
import { openDialog } from '../ui/dialogs';
import { NavLink } from '../ui/NavLink';
import { onDemand } from '../ui/onDemand';
import { Page } from '../ui/Page';
import { Loaded, NotFound } from '../ui/states';
import { GroupMenu } from './GroupMenu';
import { canEdit, owns, useGroup, useGroups } from './groups';
import { ShareDialog } from './ShareDialog';

const Statistics = onDemand(() => import('../stats/Statistics'));

export function GroupPage({ id, view }: { id: string; view?: string }) {
  const group = useGroup(id);
  return <Loaded query={useGroups()}>{() => (group ? <Content group={group} view={view} /> : <NotFound />)}</Loaded>;
}

function Content({ group, view }: { group: Group; view?: string }) {
  const facts = [
    t('{count} link|{count} links', { count: group.links }),
    t('{count} click|{count} clicks', { count: group.clicks }),
    ...(owns(group) ? [] : [t('Shared by {name}', { name: group.owner })]),
  ];
  const actions = (
    <>
      <Button icon={Users} onClick={() => openDialog(<ShareDialog group={group} />)}>
        {owns(group) ? t('Share') : t('Members')}
      </Button>
      <GroupMenu group={group} />
    </>
  );
  return (
    <Page title={group.name} subtitle={facts.join(' · ')} actions={actions}>
      <nav className="tab-row tab-list" aria-label={t('Group')}>
        <NavLink className="tab" href={`/groups/${group.id}`}>
          {t('Links')}
        </NavLink>
        <NavLink className="tab" href={`/groups/${group.id}/stats`}>
          {t('Statistics')}
        </NavLink>
      </nav>
      {view === 'stats' ? (
        <Boundary>
          <Statistics scope={{ kind: 'groups', id: group.id }} />
        </Boundary>
      ) : (
        <>
          {canEdit(group) && <Shortener groupId={group.id} />}
          <Links groupId={group.id} />
        </>
      )}
    </Page>
  );
}
