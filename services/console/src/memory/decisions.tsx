import type { InductionEntry } from '@carethread/contracts';
import { Badge } from '../ui/notice';
import { useWords } from '../wording/language';

const TONES = { profile: 'good', procedure: 'good', episode: 'plain', exclude: 'warning' } as const;

/** What was kept of a text and what was left out, each with its reason. */
export function Decisions({ entries }: { entries: InductionEntry[] }) {
  const { decisions, claims } = useWords();
  return (
    <ul className="decisions">
      {entries.map(({ decision, kind, reason }, place) => (
        <li key={place}>
          <Badge tone={TONES[decision]}>{decisions[decision]}</Badge>
          <span>
            {kind && <strong>{claims[kind]} · </strong>}
            {reason}
          </span>
        </li>
      ))}
    </ul>
  );
}
