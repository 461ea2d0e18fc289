import { Download } from 'lucide-react';
import type { ImportResult } from '../api/types';
import { t, translateProblem } from '../i18n';
import { formatNumber } from '../i18n/format';
import { Button } from '../ui/Button';
import { Notice } from '../ui/Notice';
import { Table } from '../ui/Table';
import { saveTable } from './saveTable';

export function ImportReport({ result }: { result: ImportResult }) {
  const figures = [
    [result.dryRun ? t('To be imported') : t('Imported'), result.created],
    [t('Here already'), result.skipped],
    [t('Bad rows'), result.failed],
  ] as const;
  return (
    <section className="form import-report">
      <h2 aria-live="polite">
        {result.dryRun ? t('Preview: nothing has been imported yet') : t('The import is done')}
      </h2>
      <dl className="tally">
        {figures.map(([label, count]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{formatNumber(count)}</dd>
          </div>
        ))}
      </dl>
      {result.warnings.map(({ detail, count, rows }) => (
        <Notice key={detail} tone="warning">
          {translateProblem(detail)}{' '}
          {rows.length > 0 && t('Rows: {rows}', { rows: rows.join(', ') + (count > rows.length ? ', …' : '') })}
        </Notice>
      ))}
      {result.problems.length > 0 && <BadRows result={result} />}
    </section>
  );
}

function BadRows({ result: { problems, failed } }: { result: ImportResult }) {
  const rows = problems.map(({ row, detail }): [number, string] => [row, translateProblem(detail)]);
  return (
    <>
      <div className="bad-rows" tabIndex={0} role="region" aria-label={t('Bad rows')}>
        <Table
          label={t('Bad rows')}
          rows={rows}
          columns={[
            [t('Row'), ([row]) => row],
            [t('Problem'), ([, detail]) => detail],
          ]}
        />
      </div>
      <div className="actions start">
        <Button
          className="small"
          icon={Download}
          onClick={() => saveTable([[t('Row'), t('Problem')], ...rows], 'bad-rows.csv')}
        >
          {t('Download this list')}
        </Button>
        {failed > rows.length && (
          <span className="hint">{t('The first {count} are listed.', { count: rows.length })}</span>
        )}
      </div>
    </>
  );
}
