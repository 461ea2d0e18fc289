import { isValidElement, type ComponentProps, type ReactNode } from 'react';
import { t } from '../i18n';
import { Button } from './Button';
import { Dialog } from './Dialog';
import { closeDialog, openDialog } from './dialogs';
import { Form, FormError, Submit } from './Form';

interface Props {
  title: string;
  action: string;
  tone?: 'primary' | 'danger';
  onSubmit: ComponentProps<typeof Form>['onSubmit'];
  onClose?: () => void;
  children: ReactNode;
}

/** Once its request has succeeded, it closes, or gives way to the dialog that `onSubmit` returned. */
export function FormDialog({ title, action, tone = 'primary', onSubmit, onClose = closeDialog, children }: Props) {
  return (
    <Dialog title={title} onClose={onClose}>
      <Form
        onSubmit={(text, form) =>
          onSubmit(text, form).then((next) => (isValidElement(next) ? openDialog(next) : onClose()))
        }
      >
        {children}
        <FormError />
        <div className="actions">
          <Button onClick={onClose}>{t('Cancel')}</Button>
          <Submit tone={tone}>{action}</Submit>
        </div>
      </Form>
    </Dialog>
  );
}

/** Asks before something that cannot be undone. */
export function confirm(question: { title: string; text: string; action: string; run: () => Promise<unknown> }) {
  openDialog(
    <FormDialog title={question.title} action={question.action} tone="danger" onSubmit={question.run}>
      <p className="muted">{question.text}</p>
    </FormDialog>,
  );
}
