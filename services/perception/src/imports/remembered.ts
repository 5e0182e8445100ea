// A memory of another engine, as the utterance that it would have been here. It is never a clinic's word.
import type { Lexicon } from '@carethread/clinical';
import type { Decay, Finding, Instant, Speaker, Subject, Utterance } from '@carethread/contracts';
import type { NoteEntry, Remembered } from '@carethread/formats';
import { perceive } from '@carethread/language';
import { trustOf } from '@carethread/memory';
import { redactLabels } from '../redact-labels';

interface Setting {
  subject: Subject;
  lexicon: Lexicon;
  sentBy?: 'subject' | 'caregiver';
}

type Reading = Pick<Utterance, 'text' | 'speaker' | 'entities' | 'given'> & { findings: Finding[] };

/** What such engines call the subject. */
const THE_USER = /^(?:the )?user(?:'s)?$/i;

const CENTURY_SECONDS = 100 * 365 * 86_400;

function decayBy(from: Instant, end: Instant): Decay {
  const seconds = Math.ceil((Date.parse(end) - Date.parse(from)) / 1000);
  return seconds > CENTURY_SECONDS ? { type: 'never' } : { type: 'after', duration: `PT${Math.max(1, seconds)}S` };
}

export function readRemembered(
  entry: NoteEntry,
  remembered: Remembered,
  { subject, lexicon, sentBy }: Setting,
): Reading {
  const { name, entities = [], replacedAt, lapsedAt, ...given } = remembered;
  const role = given.authority === 'assistant' ? 'assistant' : (sentBy ?? 'subject');
  const speaker: Speaker = { role, name };
  const alone = { recent: [], facts: [], history: () => [] };
  const { text, findings: found } = perceive(entry.text, { subject, speaker, lexicon, now: entry.at, ...alone });
  const findings = found.map((one): Finding => (THE_USER.test(one.other ?? '') ? { ...one, other: undefined } : one));
  if (subject.kind === 'agent' && text !== '')
    findings.push({ kind: 'note', text, evidence: text, mood: 'asserted', validFrom: entry.at, foundBy: 'caller' });

  // Another engine's confidence must not outweigh a person's record, nor pass what the sender could claim in words.
  const most = sentBy || subject.kind === 'person' ? trustOf(sentBy ?? 'subject') : 1;
  const end = replacedAt ?? lapsedAt;
  const labels = {
    ...given,
    authority: given.authority === 'subject' ? role : given.authority,
    trust: given.trust === undefined ? undefined : Math.min(given.trust, most),
    decay: end ? decayBy(entry.at, end) : given.decay,
  };
  // A rewording says nothing against an allergy, and an expiry date stops no drug.
  const ended = (finding: Finding): Finding =>
    replacedAt && replacedAt > finding.validFrom && finding.kind !== 'allergy'
      ? { validTo: replacedAt, ...finding }
      : finding;
  const { speaker: named, ...clean } = redactLabels({ speaker, entities, given: labels }, findings);
  return { text, findings: findings.map(ended), speaker: named, entities: clean.entities, given: clean.given };
}
