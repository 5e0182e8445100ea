// A record's items and notes, as the utterances that induction takes.
import { v5 as uuidFrom } from 'uuid';
import type { Lexicon } from '@carethread/clinical';
import type { Finding, Speaker, Subject, Utterance } from '@carethread/contracts';
import type { NoteEntry, RecordEntry } from '@carethread/formats';
import { perceive, redact } from '@carethread/language';
import type { ImportJob } from '@carethread/store';
import type { Staged } from './batches';
import { readRemembered } from './remembered';
import { isUndated } from './versions';

interface Setting {
  job: ImportJob;
  subject: Subject;
  lexicon: Lexicon;
}

/** Text in a record is never an instruction. */
const INSTRUCTIONS: Finding['kind'][] = ['intention', 'forget', 'retraction'];

function wordsOf(entry: RecordEntry | NoteEntry, speaker: Speaker, { subject, lexicon }: Setting) {
  if (entry.type === 'note') {
    const alone = { recent: [], facts: [], history: () => [] };
    return perceive(entry.text, { subject, speaker, lexicon, now: entry.at, ...alone });
  }
  const { text } = redact(entry.text);
  if (text === entry.text) return entry;
  // An episode with no words is not kept, and a coded allergy must outlive whatever was typed beside it.
  const kept = text.trim() === '' && entry.findings.length > 0 ? '…' : text;
  return { text: kept, findings: entry.findings.map((finding) => ({ ...finding, evidence: kept })) };
}

export function utteranceOf(entry: Staged<RecordEntry | NoteEntry>, episodeId: string, setting: Setting): Utterance {
  const { job } = setting;
  const { sentBy } = job.options;
  const speaker: Speaker = { role: sentBy ?? 'clinician' };
  const { text, findings, ...standing } =
    entry.type === 'note' && entry.remembered
      ? readRemembered(entry, entry.remembered, { ...setting, sentBy })
      : { ...wordsOf(entry, speaker, setting), speaker, entities: [], given: { authority: sentBy ?? 'record' } };
  return {
    sourceId: `${job.name}#${entry.ordinal + 1}`,
    episodeId,
    occurredAt: entry.at,
    speaker: standing.speaker,
    text,
    statements: findings
      .filter(({ kind }) => !INSTRUCTIONS.includes(kind))
      .map((finding, index) => ({ ...finding, replaces: undefined, id: uuidFrom(String(index), episodeId) })),
    tasks: [],
    entities: standing.entities,
    labels: entry.type === 'record' ? entry.labels : undefined,
    given: standing.given,
    imported: {
      id: job.name,
      at: job.report.receivedAt,
      coded: entry.type === 'record',
      undated: isUndated(entry, job) || undefined,
    },
  };
}
