import { Check, Copy } from 'lucide-react';
import { useState } from 'react';
import { t } from '../i18n';
import { IconButton } from './Button';
import { copy } from './clipboard';
import { toastFailure } from './toast';

export function CopyButton({ text, label = t('Copy') }: { text: string; label?: string }) {
  const [copied, setCopied] = useState(false);

  async function run() {
    if (await copy(text)) {
      setCopied(true);
      setTimeout(() => setCopied(false), 1500);
    } else {
      toastFailure(t('The browser did not allow copying.'));
    }
  }

  return (
    <IconButton
      className={copied ? 'copy copied' : 'copy'}
      icon={copied ? Check : Copy}
      label={copied ? t('Copied') : label}
      onClick={() => void run()}
    />
  );
}
