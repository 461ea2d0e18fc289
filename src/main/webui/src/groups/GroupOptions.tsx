import type { Group } from '../api/types';
import { canEdit, owns, useGroups } from './groups';

/** The options of a select: by default, the groups that links can be put in. */
export function GroupOptions({ only = canEdit }: { only?: (group: Group) => boolean }) {
  return useGroups()
    .data?.filter(only)
    .map((group) => (
      <option key={group.id} value={group.id}>
        {owns(group) ? group.name : `${group.name} (${group.owner})`}
      </option>
    ));
}
