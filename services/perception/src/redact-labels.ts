import type { Finding, Utterance } from '@carethread/contracts';
import { redact } from '@carethread/language';

type Labels = Pick<Utterance, 'speaker' | 'entities' | 'given' | 'contribution'>;

const clean = (words: string | undefined) => (words && redact(words).text) || undefined;

/** What a caller says about a text is redacted like the text, and goes with any part of it that was off the record. */
export function redactLabels({ speaker, entities, given, contribution }: Labels, findings: readonly Finding[]): Labels {
  const confided = findings.some((finding) => finding.kind === 'withheld' && finding.cause === 'off-record');
  return {
    speaker: speaker.name === undefined ? speaker : { ...speaker, name: clean(speaker.name) },
    entities: confided ? [] : entities.filter((entity) => clean(entity) === entity),
    contribution: contribution && { ...contribution, source: clean(contribution.source) },
    given: given && {
      ...given,
      authority: clean(given.authority),
      reasoning: confided ? undefined : clean(given.reasoning),
    },
  };
}
