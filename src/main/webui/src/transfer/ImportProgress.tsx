import { t } from '../i18n';
import { formatPercent } from '../i18n/format';
import { Button } from '../ui/Button';

export function ImportProgress({ dryRun, sent, onStop }: { dryRun: boolean; sent: number; onStop: () => void }) {
  const working = dryRun ? t('Checking the rows…') : t('Importing… Keep this page open.');
  return (
    <div className="progress">
      <label>
        {sent < 1 ? t('Uploading… {share}', { share: formatPercent(sent) }) : working}
        <progress value={sent < 1 ? sent : undefined} />
      </label>
      <Button onClick={onStop}>{t('Stop')}</Button>
    </div>
  );
}
