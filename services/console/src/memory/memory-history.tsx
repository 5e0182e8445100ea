import type { Shown } from '../api/answers';
import { useAll, useRead } from '../api/queries';
import { usePerson } from '../people/person';
import { Loaded } from '../ui/loaded';
import { Badge } from '../ui/notice';
import { useFormats } from '../wording/formats';
import { useWords } from '../wording/language';
import { fill, named } from '../wording/phrases';

const MOST_QUOTES = 5;

function Quote({ id }: { id: string }) {
  const [words, formats] = [useWords(), useFormats()];
  const { data: episode } = useRead<Shown>(`${usePerson().path}/memories/${id}`);
  if (!episode) return null;
  return (
    <blockquote>
      <p className="words">{episode.text}</p>
      <small>
        {named(words.authority, episode.authority)} · {formats.moment(episode.validFrom)}
      </small>
    </blockquote>
  );
}

function Revision({ revision, isOutdated }: { revision: Shown; isOutdated: boolean }) {
  const [{ memory: words, authority }, formats] = [useWords(), useFormats()];
  const { text, validFrom, validTo, status, pinned, recordedAt } = revision;
  const ending = revision.layer === 'L2' ? revision.ending : undefined;
  return (
    <li>
      <p className="row">
        <strong>{text}</strong>
        {isOutdated && <Badge>{words.outdated}</Badge>}
        {ending && <Badge>{words.endings[ending.cause]}</Badge>}
        {pinned && <Badge tone="info">{words.pinned}</Badge>}
        {status !== 'active' && <Badge tone="warning">{words.statuses[status]}</Badge>}
      </p>
      <p>
        {formats.date(validFrom)} – {validTo ? formats.date(validTo) : words.open} ·{' '}
        {named(authority, revision.authority)}
      </p>
      <small>{fill(words.revision, { number: revision.revision, at: formats.moment(recordedAt) })}</small>
    </li>
  );
}

export function MemoryHistory({ memory }: { memory: Shown }) {
  const { memory: words } = useWords();
  const history = useAll<Shown>(`${usePerson().path}/memories/${memory.id}/history`);
  return (
    <div className="stack">
      <Loaded query={history}>
        {(revisions) => (
          <ol className="thread">
            {revisions.toReversed().map((revision) => (
              <Revision
                key={`${revision.id} ${revision.revision}`}
                revision={revision}
                isOutdated={revisions.some((other) => other.id === revision.id && other.revision > revision.revision)}
              />
            ))}
          </ol>
        )}
      </Loaded>
      {memory.episodeIds.length > 0 && <h3>{words.quotes}</h3>}
      {memory.episodeIds.slice(-MOST_QUOTES).map((id) => (
        <Quote key={id} id={id} />
      ))}
    </div>
  );
}
