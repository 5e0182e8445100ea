import type { MessageAnswer, RecallAudit } from '../api/answers';
import { useRead } from '../api/queries';
import { usePerson } from '../people/person';
import { Empty, Loaded } from '../ui/loaded';
import { Badge } from '../ui/notice';
import { Disclosure, Section } from '../ui/page';
import { useFormats } from '../wording/formats';
import { useWords } from '../wording/language';
import { fill, named } from '../wording/phrases';

export type Recalled = MessageAnswer['context'];

function Verdicts({ verdicts }: { verdicts: RecallAudit['verdicts'] }) {
  const [{ recall }, formats] = [useWords(), useFormats()];
  return (
    <ol className="card rows">
      {verdicts.map(({ id, text, why, score, signals, admitted }) => (
        <li key={id} className="stack tight">
          <div className="heading">
            <strong className="words">{text ?? recall.gone}</strong>
            <p className="statement">{why}</p>
          </div>
          <p className="scores">
            <Badge tone={admitted ? 'good' : 'warning'}>
              {fill(recall.score, { score: formats.number(score, 2) })}
            </Badge>
            <small>
              {Object.entries(signals)
                .filter(([, weight]) => Math.abs(weight) >= 0.005)
                .sort(([, a], [, b]) => b - a)
                .map(([signal, weight]) => `${named(recall.signals, signal)} ${formats.number(weight, 2)}`)
                .join(' · ')}
            </small>
          </p>
        </li>
      ))}
    </ol>
  );
}

/** Why each memory came into a recall, and why the nearest misses did not. */
export function Explanation({ recall: { id, text, items } }: { recall: Recalled }) {
  const { recall } = useWords();
  const audit = useRead<RecallAudit>(`${usePerson().path}/recalls/${id}`);
  return (
    <Loaded query={audit}>
      {({ verdicts }) => {
        // A summary of readings is no stored memory, so only the recall has its words.
        const worded = verdicts.map((one) => ({
          ...one,
          text: one.text ?? items.find((item) => item.id === one.id)?.text,
        }));
        const [admitted, missed] = [worded.filter((one) => one.admitted), worded.filter((one) => !one.admitted)];
        return (
          <div className="stack">
            <Section title={recall.admitted}>
              {admitted.length > 0 ? <Verdicts verdicts={admitted} /> : <Empty>{recall.none}</Empty>}
            </Section>
            {missed.length > 0 && (
              <Disclosure summary={fill(recall.missed, { count: missed.length })}>
                <Verdicts verdicts={missed} />
              </Disclosure>
            )}
            {text && (
              <Disclosure summary={recall.context}>
                <blockquote className="words">{text}</blockquote>
              </Disclosure>
            )}
          </div>
        );
      }}
    </Loaded>
  );
}
