import { useEffect, useRef, useState } from 'react';
import type { ReactNode } from 'react';

interface Headed {
  title: string;
  lead?: string;
  actions?: ReactNode;
  children: ReactNode;
}

/** Its heading takes the focus, so that a keyboard or a screen reader arrives where the eye does. */
export function Page({ title, lead, actions, children }: Headed) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, []);
  return (
    <div className="page">
      <title>{`${title} · Carethread`}</title>
      <div className="row spread">
        <div className="heading">
          <h1 ref={heading} tabIndex={-1}>
            {title}
          </h1>
          {lead && <p className="muted">{lead}</p>}
        </div>
        {actions && <div className="row">{actions}</div>}
      </div>
      {children}
    </div>
  );
}

export const Section = ({ title, lead, actions, children }: Headed) => (
  <section className="stack tight">
    <div className="row spread">
      <div className="heading">
        <h2>{title}</h2>
        {lead && <p className="muted">{lead}</p>}
      </div>
      {actions}
    </div>
    {children}
  </section>
);

/** Pairs of a name and a value, less those with no value. */
export const Terms = ({ of }: { of: [name: string, value: ReactNode][] }) => (
  <dl className="terms">
    {of
      .filter(([, value]) => value !== undefined)
      .map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
  </dl>
);

/** Its content is made, and so read from the server, only once it is opened. */
export function Disclosure({ summary, children }: { summary: string; children: ReactNode }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{summary}</summary>
      {isOpen && children}
    </details>
  );
}

export const Table = ({ label, columns, children }: { label: string; columns: string[]; children: ReactNode }) => (
  <div className="table" role="region" aria-label={label} tabIndex={0}>
    <table>
      <thead>
        <tr>
          {columns.map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  </div>
);
