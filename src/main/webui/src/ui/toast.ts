import { Toast } from '@base-ui/react/toast';

export const toasts = Toast.createToastManager();

export function toast(title: string, action?: { label: string; run: () => Promise<unknown> }) {
  const id: string = toasts.add({
    title,
    timeout: action ? 10_000 : 4_000,
    actionProps: action && {
      children: action.label,
      onClick() {
        toasts.close(id);
        attempt(action.run());
      },
    },
  });
}

export function toastFailure(title: string) {
  toasts.add({ title, type: 'failure', timeout: 10_000 });
}

/** For work that has no form to show its failure in. */
export function attempt(work: Promise<unknown>) {
  work.catch((error: unknown) => toastFailure((error as Error).message));
}
