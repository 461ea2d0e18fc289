import { api, body } from '../api/client';
import { describe } from '../api/problem';
import type { BulkOrder } from '../api/types';
import { t } from '../i18n';
import { confirm } from '../ui/FormDialog';
import { toast, toastFailure } from '../ui/toast';
import { refreshChanged, takeOut } from './lists';

/** How many links the API takes in one request. */
const PORTION = 1000;

export function portions<T>(all: T[]) {
  return Array.from({ length: Math.ceil(all.length / PORTION) }, (_, n) => all.slice(n * PORTION, (n + 1) * PORTION));
}

/** Gives the ids of the links that were changed. If none was, it fails with the reason. */
export async function changeMany(ids: string[], change: Omit<BulkOrder, 'ids'>) {
  const results = [];
  try {
    for (const portion of portions(ids)) {
      results.push(...(await body(api.POST('/links/bulk', { body: { ...change, ids: portion } }))).items);
    }
    if (['recycle', 'restore', 'purge'].includes(change.action)) takeOut(succeeded(results));
  } finally {
    refreshChanged(ids);
  }
  const done = succeeded(results);
  const problem = results.find((result) => result.problem)?.problem;
  if (problem && done.length === 0) throw new Error(describe(problem));
  if (problem)
    toastFailure(
      `${t('{count} link was left as it was.|{count} links were left as they were.', { count: ids.length - done.length })} ${describe(problem)}`,
    );
  return done;
}

const succeeded = (results: { id: string; problem?: unknown }[]) =>
  results.filter(({ problem }) => !problem).map(({ id }) => id);

export async function recycle(ids: string[]) {
  const done = await changeMany(ids, { action: 'recycle' });
  toast(t('{count} link recycled|{count} links recycled', { count: done.length }), {
    label: t('Undo'),
    run: () => restore(done),
  });
}

export async function restore(ids: string[]) {
  const done = await changeMany(ids, { action: 'restore' });
  toast(t('{count} link restored|{count} links restored', { count: done.length }));
}

export function askToPurge(ids: string[]) {
  confirm({
    title: t('Delete {count} link for good?|Delete {count} links for good?', { count: ids.length }),
    text: t('The clicks go too. This cannot be undone.'),
    action: t('Delete for good'),
    run: () => changeMany(ids, { action: 'purge' }),
  });
}

export async function setEnabled(ids: string[], enabled: boolean) {
  const count = (await changeMany(ids, { action: enabled ? 'enable' : 'disable' })).length;
  toast(
    enabled
      ? t('{count} link enabled|{count} links enabled', { count })
      : t('{count} link disabled|{count} links disabled', { count }),
  );
}
