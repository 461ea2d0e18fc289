import { useEffect, useState, type ReactNode } from 'react';
import { Boundary } from './Boundary';

let show: ((dialog: ReactNode) => void) | undefined;

/** Shows a dialog that outlives the row or menu that opened it. There is one at a time. */
export const openDialog = (dialog: ReactNode) => show?.(dialog);
export const closeDialog = () => show?.(null);

export function Dialogs() {
  const [dialog, setDialog] = useState<ReactNode>(null);
  useEffect(() => {
    show = setDialog;
  }, []);
  return <Boundary>{dialog}</Boundary>;
}
