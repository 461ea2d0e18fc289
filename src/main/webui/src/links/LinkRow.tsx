import { ChartNoAxesColumn } from 'lucide-react';
import { memo } from 'react';
import { Link as Anchor } from 'wouter';
import type { Link } from '../api/types';
import { t } from '../i18n';
import { formatCompact, withoutScheme } from '../i18n/format';
import { Button } from '../ui/Button';
import { CopyButton } from '../ui/CopyButton';
import { Time } from '../ui/Time';
import { attempt } from '../ui/toast';
import { changeAddress } from '../ui/useAddress';
import { restore } from './bulk';
import { prefixOf } from './link';
import { LinkBadges } from './LinkBadges';
import { LinkIcon } from './LinkIcon';
import { LinkMenu, openEditor } from './LinkMenu';

export type Figure = keyof Link['total'];

interface Props {
  link: Link;
  figure: Figure;
  ticked: boolean;
  onTick: (id: string, extend: boolean) => void;
}

const TAGS_SHOWN = 2;

export const LinkRow = memo(function LinkRow({ link, figure, ticked, onTick }: Props) {
  const recycled = link.state === 'recycled';
  return (
    <div className="link-row">
      <input
        type="checkbox"
        aria-label={t('Select {name}', { name: link.code })}
        checked={ticked}
        readOnly
        onClick={(event) => onTick(link.id, event.shiftKey)}
      />
      <LinkIcon url={link.url} iconUrl={link.iconUrl} />
      <div className="link-names">
        <div>
          <button type="button" className="link-name truncate" onClick={() => openEditor(link)}>
            <span className="roomy">{prefixOf(link)}</span>/<strong>{link.code}</strong>
          </button>
          {!recycled && <CopyButton text={link.shortUrl} label={t('Copy {name}', { name: link.code })} />}
          <LinkBadges link={link} />
        </div>
        <p className="truncate">
          {link.title && <bdi>{link.title}</bdi>} {withoutScheme(link.url.slice(0, 200))}
        </p>
      </div>
      {recycled ? (
        <Button className="small roomy" onClick={() => attempt(restore([link.id]))}>
          {t('Restore')}
        </Button>
      ) : (
        <Tags tags={link.tags} />
      )}
      <span className="link-date">
        <Time value={link.createdAt} />
      </span>
      <Anchor className="link-figures" href={`/links/${link.id}`} title={t('Statistics')}>
        <span className={link.today[figure] ? 'rising' : undefined}>
          <span className="unseen">{t('Today')} </span>
          {formatCompact(link.today[figure])}
        </span>{' '}
        <strong>
          <span className="unseen">{t('Total')} </span>
          {formatCompact(link.total[figure])}
        </strong>
        <ChartNoAxesColumn />
      </Anchor>
      <LinkMenu link={link} />
    </div>
  );
});

function Tags({ tags }: { tags: string[] }) {
  const rest = tags.slice(TAGS_SHOWN);
  return (
    <div className="link-tags">
      {tags.slice(0, TAGS_SHOWN).map((tag) => (
        <button key={tag} type="button" className="badge outline" onClick={() => changeAddress({ tag })}>
          <span className="truncate">{tag}</span>
        </button>
      ))}
      {rest.length > 0 && (
        <span className="badge outline" title={rest.join(', ')}>
          +{rest.length}
        </span>
      )}
    </div>
  );
}
