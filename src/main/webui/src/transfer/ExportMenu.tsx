import { useMutation } from '@tanstack/react-query';
import { Download, FileJson, FileSpreadsheet, FileText } from 'lucide-react';
import { t } from '../i18n';
import { Button } from '../ui/Button';
import { Menu, MenuItem } from '../ui/Menu';
import { toastFailure } from '../ui/toast';

export function ExportMenu({ run }: { run: (format: 'csv' | 'xlsx' | 'json') => Promise<void> }) {
  const { mutate, isPending } = useMutation({ mutationFn: run, onError: (error) => toastFailure(error.message) });
  return (
    <Menu
      trigger={
        <Button icon={Download} busy={isPending} aria-label={t('Export')}>
          <span className="roomy">{t('Export')}</span>
        </Button>
      }
    >
      <MenuItem icon={FileText} onClick={() => mutate('csv')}>
        CSV
      </MenuItem>
      <MenuItem icon={FileSpreadsheet} onClick={() => mutate('xlsx')}>
        XLSX
      </MenuItem>
      <MenuItem icon={FileJson} onClick={() => mutate('json')}>
        JSON
      </MenuItem>
    </Menu>
  );
}
