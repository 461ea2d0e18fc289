import { Plus, Users } from 'lucide-react';
import { useState } from 'react';
import type { Group } from '../api/types';
import { t } from '../i18n';
import { formatCompact } from '../i18n/format';
import { Button, IconButton } from '../ui/Button';
import { openDialog } from '../ui/dialogs';
import { NavLink } from '../ui/NavLink';
import { Loading } from '../ui/states';
import { attempt } from '../ui/toast';
import { moveGroup, owns, useGroups } from './groups';
import { NameDialog } from './NameDialog';

export function GroupList() {
  const { data, error, refetch } = useGroups();
  return (
    <div className="groups">
      <div className="groups-heading">
        <span>{t('Groups')}</span>
        <IconButton icon={Plus} label={t('New group')} onClick={() => openDialog(<NameDialog />)} />
      </div>
      {data && <Stations groups={data} />}
      {!data && (error ? <Button onClick={() => void refetch()}>{t('Try again')}</Button> : <Loading rows={2} />)}
    </div>
  );
}

/** Dragging reorders. A group's menu does the same for keyboards and fingers. */
function Stations({ groups }: { groups: Group[] }) {
  const [drag, setDrag] = useState<{ from: number; to: number }>();
  return (
    <ul className="stations" aria-label={t('Groups')}>
      {groups.map((group, index) => (
        <li
          key={group.id}
          data-drop={drag?.to === index && drag.from !== index ? (drag.from < index ? 'after' : 'before') : undefined}
          onDragStart={() => setDrag({ from: index, to: index })}
          onDragEnter={() => setDrag(drag && { ...drag, to: index })}
          onDragOver={(event) => {
            if (drag) event.preventDefault();
          }}
          onDragEnd={() => setDrag(undefined)}
          onDrop={(event) => {
            event.preventDefault();
            if (drag) attempt(moveGroup(groups, drag.from, index));
          }}
        >
          <NavLink href={`/groups/${group.id}`} className="nav-item" nested>
            <span className="station" />
            <span className="truncate">{group.name}</span>
            {!owns(group) && <Users role="img" aria-label={t('Shared by {name}', { name: group.owner })} />}
            <span className="count">{formatCompact(group.links)}</span>
          </NavLink>
        </li>
      ))}
    </ul>
  );
}
