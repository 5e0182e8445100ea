import type { Subject } from '@carethread/contracts';
import { Badge } from '../ui/notice';
import { useFormats } from '../wording/formats';
import { useWords } from '../wording/language';
import { fill } from '../wording/phrases';

export function PersonLine({ subject }: { subject: Subject }) {
  const [{ people }, formats] = [useWords(), useFormats()];
  const { id, kind, birthDate, sex, timeZone, status = 'active' } = subject;
  const facts = [
    birthDate && fill(people.born, { date: formats.date(birthDate) }),
    sex && sex !== 'unknown' && people.sexes[sex],
    timeZone,
  ];
  return (
    <span className="person">
      <span className="avatar" aria-hidden>
        {[...id][0]}
      </span>
      <span>
        <strong>{id}</strong>
        <small>{facts.filter(Boolean).join(' · ')}</small>
      </span>
      {kind === 'agent' && <Badge tone="info">{people.agent}</Badge>}
      {status !== 'active' && <Badge tone="warning">{people.statuses[status]}</Badge>}
    </span>
  );
}
