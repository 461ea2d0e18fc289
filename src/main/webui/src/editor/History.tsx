import { RotateCcw } from 'lucide-react';
import { api, body, byId } from '../api/client';
import { usePages } from '../api/pages';
import type { Link, Revision } from '../api/types';
import { t } from '../i18n';
import { showSaved } from '../links/lists';
import { Badge } from '../ui/Badge';
import { Button } from '../ui/Button';
import { Paged } from '../ui/PagedTable';
import { Time } from '../ui/Time';
import { attempt, toast } from '../ui/toast';
import { Changes } from './Changes';

const actions = (): Record<Revision['action'], string> => ({
  created: t('Created'),
  edited: t('Edited'),
  moved: t('Moved'),
  recycled: t('Recycled'),
  restored: t('Restored'),
  'taken-down': t('Taken down'),
  reinstated: t('Reinstated'),
});

export function History({ link, editable, onRestored }: { link: Link; editable: boolean; onRestored: () => void }) {
  const revisions = usePages(['history', link.id], (cursor) =>
    api.GET('/links/{id}/history', { params: { path: { id: link.id }, query: { cursor } } }),
  );

  async function restore({ version }: Revision) {
    showSaved(await body(api.POST('/links/{id}/revert', { ...byId(link.id), body: { version } })));
    onRestored();
    toast(t('Version restored'));
  }

  return (
    <div className="sheet-body">
      <Paged pages={revisions} empty={<p className="muted">{t('Nothing has changed yet.')}</p>}>
        <ol className="history">
          {revisions.items.map((revision, index) => (
            <li key={revision.version}>
              <span className="station" />
              <div className="revision">
                <div>
                  <strong>{actions()[revision.action]}</strong>
                  <p className="hint">
                    {revision.by && `${revision.by} · `}
                    <Time value={revision.at} style="minute" />
                  </p>
                </div>
                {index === 0 && <Badge tone="good">{t('Current')}</Badge>}
                {index > 0 && editable && (
                  <Button className="small" icon={RotateCcw} onClick={() => attempt(restore(revision))}>
                    {t('Restore this version')}
                  </Button>
                )}
              </div>
              {revision.note && <p className="wrap">{revision.note}</p>}
              <Changes revision={revision} />
            </li>
          ))}
        </ol>
      </Paged>
    </div>
  );
}
