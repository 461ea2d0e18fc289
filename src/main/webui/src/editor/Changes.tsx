import { Fragment } from 'react';
import type { Revision } from '../api/types';
import { useGroup } from '../groups/groups';
import { t } from '../i18n';
import { Time } from '../ui/Time';
import { conditions } from './Conditions';
import { fieldNames } from './draft';

/** What one revision changed, field by field. */
export function Changes({ revision }: { revision: Revision }) {
  const before: Record<string, unknown> = revision.before;
  const after: Record<string, unknown> = revision.after;
  const names = Object.keys({ ...before, ...after }).filter((name) => !isBlank(before[name]) || !isBlank(after[name]));
  return (
    <dl className="changes">
      {names.map((name) => (
        <Fragment key={name}>
          <dt>{label(name)}</dt>
          <dd>
            {!isBlank(before[name]) && (
              <del>
                <Value name={name} value={before[name]} />
              </del>
            )}
            {!isBlank(after[name]) && (
              <ins>
                <Value name={name} value={after[name]} />
              </ins>
            )}
          </dd>
        </Fragment>
      ))}
    </dl>
  );
}

function label(name: string) {
  const parts = {
    hasPassword: t('Password'),
    weight: t('Weight'),
    description: t('Description'),
    image: t('Image URL'),
  };
  const labels: Partial<Record<string, string>> = { ...fieldNames(), ...conditions(), ...parts };
  return labels[name] ?? name;
}

const isBlank = (value: unknown) =>
  value === null || value === undefined || (Array.isArray(value) && value.length === 0);

function Value({ name, value }: { name: string; value: unknown }) {
  if (name === 'groupId') return <GroupName id={value as string} />;
  if (name.endsWith('At')) return <Time value={value as string} style="minute" />;
  if (typeof value === 'boolean') return value ? t('Yes') : t('No');
  return words(value);
}

function words(value: unknown): string {
  if (typeof value !== 'object' || value === null) return String(value);
  if (Array.isArray(value)) return value.map(words).join(typeof value[0] === 'object' ? '\n' : ', ');
  return Object.entries(value)
    .filter(([, part]) => !isBlank(part))
    .map(([name, part]) => (name === 'split' ? words(part) : `${label(name)}: ${words(part)}`))
    .join(' · ');
}

function GroupName({ id }: { id: string }) {
  return useGroup(id)?.name ?? t('Another group');
}
