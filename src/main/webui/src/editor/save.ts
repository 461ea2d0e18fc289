import { isRefusal } from '../api/problem';
import type { LinkDraft } from '../api/types';
import { t } from '../i18n';
import { changeLink, readLink, type Version } from '../links/link';
import { differences, fieldNames } from './draft';

/**
 * Saves changes made to a version. Changes that others made meanwhile to other fields are kept. If they changed the
 * same fields, this fails and hands over their version, so that saving again is a decision to overwrite it.
 */
export async function save(base: Version, changes: LinkDraft, onConflict: (theirs: Version) => void) {
  try {
    return await changeLink(base, changes);
  } catch (error) {
    if (!isRefusal(error, 412)) throw error;
  }
  const theirs = await readLink(base.link.id);
  const clashes = Object.keys(differences(base.link, theirs.link)).filter(
    (name) => name in changes,
  ) as (keyof LinkDraft)[];
  if (clashes.length === 0) return changeLink(theirs, changes);
  onConflict(theirs);
  const fields = clashes.map((name) => fieldNames()[name]).join(', ');
  throw new Error(t('Changed by somebody else meanwhile: {fields}. Save again to overwrite that.', { fields }));
}
