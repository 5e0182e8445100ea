import type { Shown } from '../api/answers';
import { Badge } from '../ui/notice';
import { Terms } from '../ui/page';
import { useFormats } from '../wording/formats';
import { useWords } from '../wording/language';
import { named } from '../wording/phrases';
import { expiryOf } from './expiry';
import { MemoryActions } from './memory-actions';

export function MemoryBadges({ memory }: { memory: Shown }) {
  const words = useWords();
  return (
    <>
      {memory.pinned && <Badge tone="info">{words.memory.pinned}</Badge>}
      {memory.status !== 'active' && <Badge tone="warning">{words.memory.statuses[memory.status]}</Badge>}
    </>
  );
}

/** A memory with all that governs it: why it is kept, on whose word, how far it is trusted and for how long. */
export function MemoryCard({ memory }: { memory: Shown }) {
  const [words, formats] = [useWords(), useFormats()];
  const trust = (
    <span className="trust">
      <progress value={memory.trust} aria-hidden />
      {formats.percent(memory.trust)}
    </span>
  );
  return (
    <li className="memory">
      <div className="row spread">
        <div className="heading">
          <p className="row">
            <strong className="statement">{memory.text}</strong>
            <MemoryBadges memory={memory} />
          </p>
          <p className="muted">{memory.reasoning}</p>
        </div>
        <MemoryActions memory={memory} />
      </div>
      <Terms
        of={[
          [words.memory.source, named(words.authority, memory.authority)],
          [words.memory.since, formats.date(memory.validFrom)],
          [words.memory.trust, trust],
          [words.memory.expiry, expiryOf(memory, words, formats)],
        ]}
      />
    </li>
  );
}
