import { FileCheck, FileUp } from 'lucide-react';
import { locale, t } from '../i18n';

function size(bytes: number) {
  const [amount, unit] = bytes < 1e6 ? [bytes / 1e3, 'kilobyte'] : [bytes / 1e6, 'megabyte'];
  return amount.toLocaleString(locale, { style: 'unit', unit, maximumFractionDigits: 1 });
}

/** The browser's own input, unseen and as large as the box, takes both clicks and drops. */
export function FileDrop({ file, onChange }: { file?: File; onChange: (file?: File) => void }) {
  return (
    <label className="drop">
      {file ? <FileCheck /> : <FileUp />}
      <strong className="wrap">{file?.name ?? t('Drop a file here, or choose one')}</strong>
      <span className="hint">
        {file ? size(file.size) : t('CSV, XLSX or JSON. Nothing is imported until you have seen a preview.')}
      </span>
      <input type="file" required onChange={(event) => onChange(event.target.files?.[0])} />
    </label>
  );
}
