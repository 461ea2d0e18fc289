import { ArrowUp, Plus, Split, Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { Rule } from '../api/types';
import { t } from '../i18n';
import { Button, IconButton } from '../ui/Button';
import { Conditions } from './Conditions';
import type { Editing } from './draft';
import { Fold } from './Fold';
import { RuleTarget } from './RuleTarget';

export function Rules({ draft, change }: Editing) {
  const rules = draft.rules ?? [];
  // A rule's inputs follow it when it moves, and rules have no ids.
  const [keys, setKeys] = useState(() => rules.map((_, index) => index));

  function rearrange(step: <T>(list: T[]) => T[]) {
    change({ rules: step(rules) });
    setKeys(step(keys));
  }

  function add(rule: Rule) {
    change({ rules: [...rules, rule] });
    setKeys([...keys, Math.max(-1, ...keys) + 1]);
  }

  return (
    <Fold icon={Split} title={t('Rules and A/B splits')} used={rules.length}>
      <p className="hint">{t('The first rule that matches decides. Other visitors go to the destination.')}</p>
      {rules.map((rule, index) => {
        const props = {
          path: `rules[${index}]`,
          rule,
          change: (changes: Rule) => change({ rules: rules.with(index, { ...rule, ...changes }) }),
        };
        const name = t('Rule {number}', { number: index + 1 });
        return (
          <div key={keys[index]} className="rule form" role="group" aria-label={name}>
            <div className="rule-head">
              <strong>{name}</strong>
              {index > 0 && (
                <IconButton
                  icon={ArrowUp}
                  label={t('Move up')}
                  onClick={() =>
                    rearrange((list) => list.toSpliced(index - 1, 2, ...list.slice(index - 1, index + 1).reverse()))
                  }
                />
              )}
              <IconButton
                icon={Trash2}
                label={t('Remove {name}', { name })}
                onClick={() => rearrange((list) => list.toSpliced(index, 1))}
              />
            </div>
            <Conditions {...props} />
            <RuleTarget {...props} />
          </div>
        );
      })}
      <div className="actions start">
        <Button icon={Plus} onClick={() => add({ url: '' })}>
          {t('Add a rule')}
        </Button>
        <Button
          icon={Plus}
          onClick={() =>
            add({
              split: [
                { url: draft.url ?? '', weight: 50 },
                { url: '', weight: 50 },
              ],
            })
          }
        >
          {t('Add a split')}
        </Button>
      </div>
    </Fold>
  );
}
