import { Toast } from '@base-ui/react/toast';
import { CircleAlert, CircleCheck, X } from 'lucide-react';
import { t } from '../i18n';
import { toasts } from './toast';

export function Toasts() {
  return (
    <Toast.Provider toastManager={toasts}>
      <Toast.Portal>
        <Toast.Viewport className="toasts" aria-label={t('Notifications')}>
          <ToastList />
        </Toast.Viewport>
      </Toast.Portal>
    </Toast.Provider>
  );
}

function ToastList() {
  return Toast.useToastManager().toasts.map((toast) => (
    <Toast.Root key={toast.id} toast={toast} className="toast" swipeDirection={[]}>
      {toast.type === 'failure' ? <CircleAlert /> : <CircleCheck />}
      <Toast.Title render={<p />} />
      <Toast.Action className="toast-action" />
      <Toast.Close aria-label={t('Close')} aria-hidden={false}>
        <X />
      </Toast.Close>
    </Toast.Root>
  ));
}
