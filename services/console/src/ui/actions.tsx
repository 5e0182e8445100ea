import type { ReactNode } from 'react';
import { useChange } from '../api/queries';
import { useWords } from '../wording/language';
import { DialogButton } from './dialog';
import type { OpenerProps } from './dialog';
import { fieldsOf } from './fields';
import type { Fields } from './fields';
import { Failure } from './notice';

interface FormProps {
  submit: string;
  destructive?: boolean;
  onSubmit(fields: Fields): Promise<unknown>;
  children: ReactNode;
}

function Form({ submit, destructive, onSubmit, close, children }: FormProps & { close(): void }) {
  const { action } = useWords();
  const change = useChange(onSubmit);
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (!change.isPending) change.mutate(fieldsOf(event.currentTarget), { onSuccess: close });
      }}
    >
      {children}
      <Failure error={change.error} />
      <div className="row end">
        <button type="button" onClick={close}>
          {action.back}
        </button>
        <button className={destructive ? 'destructive' : 'primary'} aria-busy={change.isPending}>
          {submit}
        </button>
      </div>
    </form>
  );
}

/** A button that asks before it writes. */
export const FormButton = ({ label, icon, look, title, ...form }: OpenerProps & FormProps) => (
  <DialogButton label={label} icon={icon} look={look} title={title}>
    {(close) => <Form {...form} close={close} />}
  </DialogButton>
);

/** A button that writes at once. It is never disabled while it waits, which would drop the keyboard's focus. */
export function ActionButton({ label, icon, look, act }: OpenerProps & { act(): Promise<unknown> }) {
  const change = useChange(act);
  return (
    <>
      <button
        type="button"
        className={look}
        aria-busy={change.isPending}
        onClick={() => change.isPending || change.mutate()}
      >
        {icon}
        {label}
      </button>
      <Failure error={change.error} />
    </>
  );
}
