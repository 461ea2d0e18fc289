import type { ChangeEvent } from 'react';
import type { Link, LinkDraft } from '../api/types';
import { t } from '../i18n';

type Name = keyof LinkDraft;
type NameOf<T> = { [N in Name]-?: NonNullable<LinkDraft[N]> extends T ? N : never }[Name];

export const fieldNames = (): Record<Name, string> => ({
  url: t('Destination'),
  domain: t('Domain'),
  code: t('Code'),
  aliases: t('Aliases'),
  groupId: t('Group'),
  title: t('Title'),
  notes: t('Notes'),
  iconUrl: t('Icon URL'),
  tags: t('Tags'),
  enabled: t('Enabled'),
  startsAt: t('Starts'),
  expiresAt: t('Expires'),
  maxClicks: t('Click limit'),
  fallbackUrl: t('Fallback URL'),
  password: t('Password'),
  forwardQuery: t('Forward the query'),
  redirectStatus: t('Redirect status'),
  rules: t('Rules'),
  socialCard: t('Social card'),
  monitored: t('Monitor the destination'),
});

/** The fields in which `after` differs from `before`. What the user has not touched is never sent back. */
export function differences(before: LinkDraft, after: LinkDraft): LinkDraft {
  const names = (Object.keys(fieldNames()) as Name[]).filter(
    (name) => JSON.stringify(before[name]) !== JSON.stringify(after[name]),
  );
  return Object.fromEntries(names.map((name) => [name, after[name]]));
}

export interface Editing {
  draft: LinkDraft;
  change: (changes: LinkDraft) => void;
  /** The saved link; none while one is being created. */
  link?: Link;
}

/** The props that tie an input to a field of the draft. */
export function bind({ draft, change }: Editing) {
  const labelled = (name: Name) => ({ name, label: fieldNames()[name] });
  return {
    text: (name: NameOf<string>) => ({
      ...labelled(name),
      value: draft[name] ?? '',
      onChange: (event: ChangeEvent<{ value: string }>) => change({ [name]: event.target.value || null }),
    }),
    number: (name: NameOf<number>) => ({
      ...labelled(name),
      value: draft[name] ?? '',
      onChange: ({ target }: ChangeEvent<{ value: string }>) =>
        change({ [name]: target.value ? Number(target.value) : null }),
    }),
    flag: (name: NameOf<boolean>) => ({
      ...labelled(name),
      checked: draft[name] ?? false,
      onChange: (event: ChangeEvent<HTMLInputElement>) => change({ [name]: event.target.checked }),
    }),
    list: (name: NameOf<string[]>) => ({
      ...labelled(name),
      values: draft[name] ?? [],
      onChange: (values: string[]) => change({ [name]: values }),
    }),
    time: (name: NameOf<string>) => ({
      ...labelled(name),
      value: draft[name],
      onChange: (instant: string | null) => change({ [name]: instant }),
    }),
  };
}
