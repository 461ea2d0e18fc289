import { useState } from 'react';
import type { Rule } from '../api/types';
import { t } from '../i18n';
import { countryNames } from '../i18n/names';
import { devices } from '../stats/dimensions';
import { ChipsField, ChoicesField } from '../ui/Chips';
import { Options } from '../ui/Field';
import { TimeField } from '../ui/TimeField';

export interface RuleProps {
  /** The rule's place in the link, as the server's messages name it. */
  path: string;
  rule: Rule;
  change: (changes: Rule) => void;
}

export const conditions = () => ({
  device: t('Device'),
  os: t('System'),
  country: t('Country'),
  language: t('Language'),
  query: t('Query parameter'),
  from: t('From'),
  until: t('Until'),
});

type Kind = keyof ReturnType<typeof conditions>;

const SYSTEMS = ['iOS', 'Android', 'Windows', 'macOS', 'Linux'];

export function Conditions(props: RuleProps) {
  const [shown, setShown] = useState(() => (Object.keys(conditions()) as Kind[]).filter((kind) => props.rule[kind]));
  const others = Object.entries(conditions()).filter(([kind]) => !shown.includes(kind as Kind));
  return (
    <>
      {shown.map((kind) => (
        <Condition key={kind} kind={kind} {...props} />
      ))}
      {others.length > 0 && (
        <select
          aria-label={t('Add a condition')}
          value=""
          onChange={(event) => setShown([...shown, event.target.value as Kind])}
        >
          <Options labels={{ '': t('Add a condition'), ...Object.fromEntries(others) }} />
        </select>
      )}
    </>
  );
}

function Condition({ kind, path, rule, change }: RuleProps & { kind: Kind }) {
  const field = { name: `${path}.${kind}`, label: conditions()[kind] };
  if (kind === 'from' || kind === 'until') {
    return <TimeField {...field} value={rule[kind]} onChange={(instant) => change({ [kind]: instant })} />;
  }
  if (kind === 'query') {
    const pairs = Object.entries(rule.query ?? {}).map((pair) => pair.join('='));
    return (
      <ChipsField
        {...field}
        placeholder="ref=mail"
        hint={t('A name alone matches any value.')}
        values={pairs}
        onChange={(typed) => change({ query: Object.fromEntries(typed.map(toPair)) })}
      />
    );
  }
  const list = { ...field, values: rule[kind] ?? [], onChange: (values: string[]) => change({ [kind]: values }) };
  if (kind === 'os') return <ChipsField {...list} suggestions={SYSTEMS} />;
  if (kind === 'language') return <ChipsField {...list} placeholder="pt-BR" />;
  return <ChoicesField {...list} labels={kind === 'device' ? devices() : countryNames()} />;
}

function toPair(typed: string): [string, string] {
  const [name = '', ...value] = typed.split('=');
  return [name, value.join('=') || '*'];
}
