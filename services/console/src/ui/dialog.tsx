import { X } from 'lucide-react';
import { useEffect, useId, useRef, useState } from 'react';
import type { ReactNode } from 'react';
import { useWords } from '../wording/language';

interface DialogProps {
  title: string;
  onClose(): void;
  children: ReactNode;
}

/** The browser's own modal, which holds the focus and closes on Escape. */
export function Dialog({ title, onClose, children }: DialogProps) {
  const [dialog, titleId, { action }] = [useRef<HTMLDialogElement>(null), useId(), useWords()];
  const [opener] = useState(document.activeElement);
  useEffect(() => {
    dialog.current?.showModal();
    return () => (opener instanceof HTMLElement && opener.isConnected ? opener : document.querySelector('h1'))?.focus();
  }, [dialog, opener]);
  return (
    <dialog ref={dialog} aria-labelledby={titleId} onClose={onClose}>
      <h2 id={titleId}>{title}</h2>
      {children}
      <button type="button" className="quiet close" aria-label={action.close} onClick={onClose}>
        <X />
      </button>
    </dialog>
  );
}

export interface OpenerProps {
  label: string;
  icon?: ReactNode;
  look?: 'primary' | 'quiet' | 'destructive';
  /** The dialog's, when it differs from the button's label. */
  title?: string;
}

export function DialogButton(props: OpenerProps & { children(close: () => void): ReactNode }) {
  const { label, icon, look, title = label, children } = props;
  const [isOpen, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <button type="button" className={look} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {icon}
        {label}
      </button>
      {isOpen && (
        <Dialog title={title} onClose={close}>
          {children(close)}
        </Dialog>
      )}
    </>
  );
}
