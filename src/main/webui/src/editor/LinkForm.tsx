import { GroupOptions } from '../groups/GroupOptions';
import { canEdit } from '../groups/groups';
import { t, translateProblem } from '../i18n';
import { DomainField } from '../links/DomainField';
import { useTags } from '../links/tags';
import { ChipsField } from '../ui/Chips';
import { SelectField, Switch, TextArea, TextField, UrlField } from '../ui/Field';
import { Form, FormError, Submit } from '../ui/Form';
import { Notice } from '../ui/Notice';
import { Advanced } from './Advanced';
import { bind, type Editing } from './draft';
import { Limits } from './Limits';
import { Password } from './Password';
import { Rules } from './Rules';
import { SocialCard } from './SocialCard';
import { Utm } from './Utm';

/** Without an action, the form can only be read. */
export function LinkForm({
  action,
  onSubmit,
  ...editing
}: Editing & { action?: string; onSubmit: () => Promise<unknown> }) {
  const field = bind(editing);
  const { draft, link } = editing;
  return (
    <Form className="link-form" onSubmit={onSubmit}>
      <fieldset className="form" disabled={!action}>
        {link?.state === 'taken-down' && (
          <Notice tone="danger">{t('An admin has taken this link down. Its history says why.')}</Notice>
        )}
        {link?.health?.broken && (
          <Notice tone="warning">
            {t('The destination seems broken.')} {translateProblem(link.health.detail ?? '')}
          </Notice>
        )}
        <UrlField {...field.text('url')} required />
        <div className="pair">
          <DomainField {...field.text('domain')} />
          <TextField
            {...field.text('code')}
            autoCapitalize="none"
            spellCheck={false}
            required={Boolean(link)}
            placeholder={link ? undefined : t('Random')}
            hint={link && link.code !== draft.code && t('The old code goes on working.')}
          />
        </div>
        <div className="pair">
          <TextField {...field.text('title')} />
          <SelectField {...field.text('groupId')}>
            <GroupOptions only={(group) => canEdit(group) || group.id === draft.groupId} />
          </SelectField>
        </div>
        <ChipsField {...field.list('tags')} suggestions={useTags()} />
        <TextArea {...field.text('notes')} rows={2} />
        <div>
          <Utm {...editing} />
          <Limits {...editing} />
          <Password {...editing} />
          <Rules {...editing} />
          <SocialCard {...editing} />
          <Advanced {...editing} />
        </div>
      </fieldset>
      {action && (
        <footer>
          <FormError />
          <Switch {...field.flag('enabled')} />
          <Submit>{action}</Submit>
        </footer>
      )}
    </Form>
  );
}
