import { Dialog as Base } from '@base-ui/react/dialog';
import { X } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { t } from '../i18n';
import { IconButton } from './Button';

interface Props {
  title: string;
  shape?: 'box' | 'wide' | 'sheet' | 'drawer';
  onClose: () => void;
  children: ReactNode;
}

export function Dialog({ title, shape = 'box', onClose, children }: Props) {
  const popup = useRef<HTMLDivElement>(null);
  return (
    <Base.Root open onOpenChange={onClose}>
      <Base.Portal>
        <Base.Backdrop className="backdrop" forceRender />
        <Base.Popup ref={popup} className={`dialog ${shape}`} initialFocus={shape === 'box' ? undefined : popup}>
          <Base.Title className="dialog-title truncate">{title}</Base.Title>
          {children}
          {/* Last, so that the focus starts on the content. */}
          <IconButton className="dialog-close" icon={X} label={t('Close')} onClick={onClose} />
        </Base.Popup>
      </Base.Portal>
    </Base.Root>
  );
}
