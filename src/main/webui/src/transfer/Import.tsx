import { useState } from 'react';
import { useMe } from '../account/me';
import { GroupOptions } from '../groups/GroupOptions';
import { t } from '../i18n';
import { DomainField } from '../links/DomainField';
import { Options, SelectField } from '../ui/Field';
import { Form, FormError, Submit } from '../ui/Form';
import { Page } from '../ui/Page';
import { FileDrop } from './FileDrop';
import { ImportProgress } from './ImportProgress';
import { ImportReport } from './ImportReport';
import type { ImportOptions, Kind } from './upload';
import { useImport } from './useImport';
import './transfer.css';

/** A file is tried first. Any change to the form asks for another try. */
export default function Import() {
  const [kind, setKind] = useState<Kind>('links');
  const [file, setFile] = useState<File>();
  const { progress, result, run, stop, forget } = useImport();
  const { timeZone } = useMe();
  const tried = result?.dryRun === true && result.created > 0;

  async function submit(text: (name: string) => string) {
    const dateOrder = text('dateOrder') as ImportOptions['dateOrder'];
    if (file)
      await run(kind, file, {
        dryRun: !tried,
        groupId: text('groupId'),
        domain: text('domain'),
        tz: text('tz'),
        dateOrder,
      });
  }

  return (
    <Page title={t('Import')} subtitle={t('From Bitly, Shlink, YOURLS, Kutt, Dub, Shortline or your own spreadsheet.')}>
      <Form className="card form" onSubmit={submit} onChange={forget}>
        <fieldset className="form" disabled={Boolean(progress)}>
          <FileDrop file={file} onChange={setFile} />
          <div className="pair three">
            <SelectField
              name="kind"
              label={t('The file holds')}
              value={kind}
              hint={kind === 'clicks' && 'code, time, ip, userAgent, referrer'}
              onChange={(event) => setKind(event.target.value as Kind)}
            >
              <Options labels={{ links: t('Links'), clicks: t('Clicks') }} />
            </SelectField>
            {kind === 'links' && (
              <SelectField name="groupId" label={t('Group')}>
                <option value="">{t('As the file says, or the default')}</option>
                <GroupOptions />
              </SelectField>
            )}
            <DomainField blank={t('As the file says, or the default')} />
            <SelectField name="dateOrder" label={t('Dates such as 03/04/2026')}>
              <Options labels={{ '': t('Not in this file'), dmy: t('Day first'), mdy: t('Month first') }} />
            </SelectField>
            <SelectField name="tz" label={t('Times without a zone')}>
              <Options labels={{ UTC: 'UTC', [timeZone]: timeZone }} />
            </SelectField>
          </div>
        </fieldset>
        {result && <ImportReport result={result} />}
        {progress && <ImportProgress {...progress} onStop={stop} />}
        <FormError />
        <div className="actions">
          <Submit>
            {tried ? t('Import {count} row|Import {count} rows', { count: result.created }) : t('Check the file')}
          </Submit>
        </div>
      </Form>
    </Page>
  );
}
