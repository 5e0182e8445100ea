import type { TaskReport } from '@carethread/contracts';
import { useFormats } from '../wording/formats';
import { useWords } from '../wording/language';

/** The most that a cell is tinted, at which its text still meets WCAG AA. */
const DEEPEST_PERCENT = 40;

function Cell({ count, of, isRight = false }: { count: number; of: number; isRight?: boolean }) {
  const { number } = useFormats();
  const tint = `var(${isRight ? '--good' : '--danger'}) ${count && (DEEPEST_PERCENT * count) / of}%`;
  return (
    <td className={isRight ? 'right' : undefined} style={{ background: `color-mix(in srgb, ${tint}, var(--surface))` }}>
      {count > 0 ? number(count) : <span className="muted">0</span>}
    </td>
  );
}

export function ConfusionMatrix({ labels, rows }: TaskReport['confusion']) {
  const { tasks } = useWords();
  const extras = (['other', 'abstained'] as const).filter((name) => rows.some((row) => row[name] > 0));
  return (
    <div className="table confusion" role="region" aria-label={tasks.confusion} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {[tasks.corner, ...labels, ...extras.map((name) => tasks[name])].map((heading, place) => (
              <th key={place} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, place) => {
            const total = row.answers.reduce((sum, count) => sum + count, row.other + row.abstained);
            return (
              <tr key={place}>
                <th scope="row">{row.outcome ?? tasks.other}</th>
                {row.answers.map((count, column) => (
                  <Cell key={column} count={count} of={total} isRight={labels[column] === row.outcome} />
                ))}
                {extras.map((name) =>
                  // Among unlisted outcomes, an unlisted answer may be right or wrong.
                  name === 'other' && row.outcome === null ? (
                    <td key={name}>{row.other}</td>
                  ) : (
                    <Cell key={name} count={row[name]} of={total} />
                  ),
                )}
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}
