import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { validate as isUuid } from 'uuid';
import type { Citation, Memory, Observation, RecallItem } from '@carethread/contracts';
import { hasStatus } from '../api/client';
import type { Api } from '../api/client';
import { usePerson } from '../people/person';
import { useSession } from '../session/session';
import { useFormats } from '../wording/formats';
import { useWords } from '../wording/language';
import { fill, named } from '../wording/phrases';
import { useConversation } from './conversation';

const FIRST_SHOWN = 3;
const MORE_SHOWN = 20;

/** A citation does not say whether it is of a memory or of a reading. Null when it is of neither any more. */
async function sourceOf(api: Api, path: string, id: string): Promise<Memory | Observation | null> {
  for (const kind of isUuid(id) ? ['memories', 'observations'] : ['observations']) {
    try {
      return await api.call('GET', `${path}/${kind}/${encodeURIComponent(id)}`);
    } catch (error) {
      if (!hasStatus(error, 404)) throw error;
    }
  }
  return null;
}

function Source({ id }: { id: string }) {
  const [{ path }, words, formats] = [usePerson(), useWords(), useFormats()];
  const [{ api }, { sourcesKey }] = [useSession(), useConversation()];
  // It belongs to its turn, so later writes do not read it again.
  const { data: source, isPending } = useQuery({
    queryKey: [...sourcesKey, id],
    queryFn: () => sourceOf(api, path, id),
    staleTime: Infinity,
  });
  if (isPending) return <span className="loading">{words.action.loading}</span>;
  if (!source) return words.chat.noSource;
  const [text, authority, at] =
    'layer' in source
      ? [source.text, source.authority, formats.date(source.validFrom)]
      : [
          `${named(words.metrics, source.metric)} ${source.original.value} ${source.original.unit}`,
          source.authority,
          formats.moment(source.effectiveAt),
        ];
  return (
    <>
      {text} <small>{[authority && named(words.authority, authority), at].filter(Boolean).join(' · ')}</small>
    </>
  );
}

export function Citations({ citations, recalled }: { citations: Citation[]; recalled: RecallItem[] }) {
  const { chat } = useWords();
  const [shown, setShown] = useState(FIRST_SHOWN);
  const summaryOf = (id: string) => id.startsWith('series:') && recalled.find((item) => item.id === id)?.text;
  return (
    <div className="aside">
      <p className="caption">{chat.sources}</p>
      <ol className="sources">
        {citations.slice(0, shown).map(({ id }) => (
          <li key={id}>{summaryOf(id) || <Source id={id} />}</li>
        ))}
      </ol>
      {citations.length > shown && (
        <button className="quiet" onClick={() => setShown(shown + MORE_SHOWN)}>
          {fill(chat.moreSources, { count: citations.length - shown })}
        </button>
      )}
    </div>
  );
}
