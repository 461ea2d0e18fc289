import { Download } from 'lucide-react';
import { t } from '../i18n';
import { withoutScheme } from '../i18n/format';
import { Button } from '../ui/Button';
import { Card } from '../ui/Card';
import { CopyButton } from '../ui/CopyButton';
import { Table } from '../ui/Table';
import { saveTable } from './saveTable';

export interface Result {
  url: string;
  shortUrl: string;
  problem: string;
}

const SHOWN = 200;

export function ManyResults({ results }: { results: Result[] }) {
  const failed = results.filter((result) => result.problem);
  const created = results.filter((result) => !result.problem);
  const download = () =>
    saveTable(
      [
        [t('Long URL'), t('Short link'), t('Problem')],
        ...results.map(({ url, shortUrl, problem }) => [url, shortUrl, problem]),
      ],
      'short-links.csv',
    );
  return (
    <Card
      title={t('{created} created, {failed} refused', { created: created.length, failed: failed.length })}
      text={
        results.length > SHOWN
          ? t('The first {count} are shown. The spreadsheet has them all.', { count: SHOWN })
          : undefined
      }
      action={
        <Button icon={Download} onClick={download}>
          {t('Download spreadsheet')}
        </Button>
      }
    >
      <Table
        label={t('Short links')}
        rows={[...failed, ...created].slice(0, SHOWN)}
        columns={[
          [t('Long URL'), ({ url }) => <div className="truncate">{url}</div>],
          [
            t('Short link'),
            ({ shortUrl, problem }) =>
              problem ? <span className="field-error">{problem}</span> : <strong>{withoutScheme(shortUrl)}</strong>,
          ],
        ]}
        actions={({ shortUrl }) => shortUrl && <CopyButton text={shortUrl} />}
      />
    </Card>
  );
}
