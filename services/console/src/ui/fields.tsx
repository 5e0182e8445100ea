import { useId } from 'react';
import type { ComponentProps, ReactNode } from 'react';

export function fieldsOf(form: HTMLFormElement) {
  const data = new FormData(form);
  const text = (name: string) => String(data.get(name) ?? '').trim();
  return {
    text,
    optional: (name: string) => text(name) || undefined,
    lines: (name: string) =>
      text(name)
        .split('\n')
        .filter((line) => line.trim()),
    all: (name: string) => data.getAll(name).map(String),
    has: (name: string) => data.has(name),
  };
}

export type Fields = ReturnType<typeof fieldsOf>;

interface Labelled {
  label: string;
  hint?: string;
}

function Frame({ label, hint, children }: Labelled & { children(link: { id: string }): ReactNode }) {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {children({ id, ...(hint && { 'aria-describedby': `${id}-hint` }) })}
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

export const Field = ({ label, hint, ...input }: Labelled & ComponentProps<'input'>) => (
  <Frame label={label} hint={hint}>
    {(link) => <input autoComplete="off" {...link} {...input} />}
  </Frame>
);

export const TextArea = ({ label, hint, ...area }: Labelled & ComponentProps<'textarea'>) => (
  <Frame label={label} hint={hint}>
    {(link) => <textarea rows={3} {...link} {...area} />}
  </Frame>
);

type SelectProps = Labelled & ComponentProps<'select'> & { options: Record<string, string> };

export const Select = ({ label, hint, options, ...select }: SelectProps) => (
  <Frame label={label} hint={hint}>
    {(link) => (
      <select {...link} {...select}>
        {Object.entries(options).map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
    )}
  </Frame>
);

export const Check = ({ label, ...input }: Labelled & ComponentProps<'input'>) => (
  <label className="check">
    <input type="checkbox" {...input} />
    {label}
  </label>
);

interface ChoiceProps<T extends string> {
  label: string;
  options: Record<T, string>;
  value: T;
  onChange(value: NoInfer<T>): void;
}

/** A few options side by side, of which one is on. */
export const Choice = <T extends string>({ label, options, value, onChange }: ChoiceProps<T>) => (
  <div className="choice" role="group" aria-label={label}>
    {(Object.keys(options) as T[]).map((option) => (
      <button key={option} type="button" aria-pressed={option === value} onClick={() => onChange(option)}>
        {options[option]}
      </button>
    ))}
  </div>
);
