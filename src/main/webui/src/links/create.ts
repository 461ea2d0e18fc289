import { cache } from '../api/cache';
import { api } from '../api/client';
import type { Link, LinkDraft } from '../api/types';
import { t } from '../i18n';
import { copy } from '../ui/clipboard';
import { toast } from '../ui/toast';
import { changeLink, nameOf, versionOf, type Version } from './link';
import { refreshLinks, showSaved } from './lists';
import { previewOf } from './preview';

/** Creates a link and puts it on the clipboard. Its page's title and icon follow when they are known. */
export async function createAndCopy(draft: LinkDraft & { url: string }) {
  const known = cache.getQueryData(previewOf(draft.url).queryKey);
  const creation = versionOf(api.POST('/links', { body: { ...draft, ...labels(draft, known) } }));
  const copied = copy(creation.then(({ link }) => link.shortUrl));
  const created = await creation;
  refreshLinks();
  void copied.then((worked) => announce(created.link, worked));
  // The link works without them, and an edit that the user has made meanwhile wins.
  if (!known) addLabels(created, draft.url).catch(() => undefined);
}

type Labels = Pick<LinkDraft, 'title' | 'iconUrl'>;

const labels = (own: Labels, found?: Labels) => ({
  title: own.title ?? found?.title,
  iconUrl: own.iconUrl ?? found?.iconUrl,
});

async function addLabels(created: Version, url: string) {
  const found = await cache.query(previewOf(url));
  if (found.title || found.iconUrl) showSaved((await changeLink(created, labels(created.link, found))).link);
}

function announce(created: Link, copied: boolean) {
  const link = nameOf(created);
  if (copied) toast(t('Copied {link}', { link }));
  else toast(t('Created {link}', { link }), { label: t('Copy'), run: () => copy(created.shortUrl) });
}
