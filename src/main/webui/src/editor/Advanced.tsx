import { Settings2 } from 'lucide-react';
import { t } from '../i18n';
import { ChipsField } from '../ui/Chips';
import { Options, SelectField, Switch, UrlField } from '../ui/Field';
import { bind, type Editing } from './draft';
import { Fold } from './Fold';

const statuses = {
  301: '301 Moved Permanently',
  302: '302 Found',
  303: '303 See Other',
  307: '307 Temporary Redirect',
  308: '308 Permanent Redirect',
};
const USUAL_STATUS = 302;

export function Advanced(editing: Editing) {
  const field = bind(editing);
  const { aliases, forwardQuery, monitored } = editing.draft;
  const status = editing.draft.redirectStatus ?? USUAL_STATUS;
  return (
    <Fold
      icon={Settings2}
      title={t('More options')}
      used={aliases?.length || forwardQuery || monitored || status !== USUAL_STATUS}
    >
      <ChipsField {...field.list('aliases')} hint={t('Other codes that lead to this link.')} />
      <div className="pair">
        <SelectField {...field.number('redirectStatus')} value={status}>
          <Options labels={statuses} />
        </SelectField>
        <UrlField {...field.text('iconUrl')} />
      </div>
      <Switch {...field.flag('forwardQuery')} hint={t('Parameters on the short link are added to the destination.')} />
      <Switch {...field.flag('monitored')} hint={t('Check it regularly, and mark the link if it breaks.')} />
    </Fold>
  );
}
