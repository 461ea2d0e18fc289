import { Eraser, Pencil } from 'lucide-react';
import { Link as Anchor } from 'wouter';
import { refresh } from '../api/cache';
import { api, byId } from '../api/client';
import type { Link } from '../api/types';
import { canEdit, owns, useGroup } from '../groups/groups';
import { t } from '../i18n';
import { withoutScheme } from '../i18n/format';
import { nameOf, useLink } from '../links/link';
import { LinkBadges } from '../links/LinkBadges';
import { LinkIcon } from '../links/LinkIcon';
import { LinkMenu, openEditor } from '../links/LinkMenu';
import { refreshChanged } from '../links/lists';
import { Button } from '../ui/Button';
import { CopyButton } from '../ui/CopyButton';
import { confirm } from '../ui/FormDialog';
import { MenuItem } from '../ui/Menu';
import { Page } from '../ui/Page';
import { Loaded } from '../ui/states';
import Statistics from './Statistics';

export default function LinkPage({ id }: { id: string }) {
  return <Loaded query={useLink(id)}>{({ link }) => <Content link={link} />}</Loaded>;
}

function Content({ link }: { link: Link }) {
  const group = useGroup(link.groupId);
  const subtitle = (
    <>
      <Anchor className="truncate" href={`/groups/${link.groupId}`}>
        {group?.name ?? t('Group')}
      </Anchor>
      ·
      <a className="truncate destination" href={link.url} target="_blank" rel="noreferrer">
        {withoutScheme(link.url)}
      </a>
      <LinkBadges link={link} />
    </>
  );
  const actions = (
    <>
      <CopyButton text={link.shortUrl} />
      {canEdit(group) && (
        <Button className="roomy" icon={Pencil} onClick={() => openEditor(link)}>
          {t('Edit')}
        </Button>
      )}
      <LinkMenu link={link}>
        {owns(group) && (
          <MenuItem icon={Eraser} danger onClick={() => askToErase(link)}>
            {t('Erase clicks')}
          </MenuItem>
        )}
      </LinkMenu>
    </>
  );
  return (
    <Page
      title={nameOf(link)}
      icon={<LinkIcon url={link.url} iconUrl={link.iconUrl} />}
      subtitle={subtitle}
      actions={actions}
    >
      <Statistics scope={{ kind: 'links', id: link.id }} />
    </Page>
  );
}

function askToErase(link: Link) {
  confirm({
    title: t('Erase all clicks of “{name}”?', { name: link.code }),
    text: t('The link goes on working, and its figures start from zero. This cannot be undone.'),
    action: t('Erase clicks'),
    run: () =>
      api
        .DELETE('/links/{id}/clicks', byId(link.id))
        .then(() => refreshChanged([link.id]))
        .then(() => refresh('report', 'clicks')),
  });
}
