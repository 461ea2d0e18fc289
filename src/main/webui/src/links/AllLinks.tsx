import { useMe } from '../account/me';
import { useGroup } from '../groups/groups';
import { t } from '../i18n';
import { Page } from '../ui/Page';
import { Links } from './Links';
import { Shortener } from './Shortener';

export function AllLinks() {
  const { defaultGroupId } = useMe();
  const name = useGroup(defaultGroupId)?.name;
  return (
    <Page title={t('All links')} subtitle={name ? t('New links go to “{name}”.', { name }) : '\u00a0'}>
      <Shortener groupId={defaultGroupId} />
      <Links />
    </Page>
  );
}
