import type { ReactNode } from 'react';
import { Brand, LanguageSwitch } from '../shell/brand';
import { Check, Field, fieldsOf } from '../ui/fields';
import { Notice } from '../ui/notice';
import { useWords } from '../wording/language';

export function Entrance({ children }: { children: ReactNode }) {
  return (
    <main className="entrance">
      <div className="row spread">
        <Brand />
        <LanguageSwitch />
      </div>
      <div className="card stack">{children}</div>
    </main>
  );
}

export function SignIn({ refusal, onKey }: { refusal?: Error; onKey(key: string, lasting: boolean): void }) {
  const { signIn } = useWords();
  return (
    <Entrance>
      <title>Carethread</title>
      <h1>{signIn.title}</h1>
      <p className="muted">{signIn.lead}</p>
      {refusal && <Notice tone="danger">{signIn.refused}</Notice>}
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          const fields = fieldsOf(event.currentTarget);
          onKey(fields.text('key'), fields.has('lasting'));
        }}
      >
        <Field label={signIn.key} hint={signIn.hint} name="key" type="password" pattern="\s*[!-~]+\s*" required />
        <Check label={signIn.lasting} name="lasting" />
        <button className="primary">{signIn.title}</button>
      </form>
    </Entrance>
  );
}
