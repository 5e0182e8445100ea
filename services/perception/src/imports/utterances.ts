// A record's items and notes, as the utterances that induction takes.
import { v5 as uuidFrom } from 'uuid';
import type { Lexicon } from '@carethread/clinical';
import type { Finding, Speaker, Subject, Utterance } from '@carethread/contracts';
import type { NoteEntry, RecordEntry } from '@carethread/formats';
import { perceive, redact } from '@carethread/language';
import type { ImportJob } from '@carethread/store';
import type { Staged } from './batches';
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
  const { text, findings } = wordsOf(entry, speaker, setting);
  return {
    sourceId: `${job.name}#${entry.ordinal + 1}`,
    episodeId,
    occurredAt: entry.at,
    speaker,
    text,
    statements: findings
      .filter(({ kind }) => !INSTRUCTIONS.includes(kind))
      .map((finding, index) => ({ ...finding, replaces: undefined, id: uuidFrom(String(index), episodeId) })),
    tasks: [],
    entities: [],
    labels: entry.type === 'record' ? entry.labels : undefined,
    given: { authority: sentBy ?? 'record' },
    imported: {
      id: job.name,
      at: job.report.receivedAt,
      coded: entry.type === 'record',
      undated: isUndated(entry, job) || undefined,
    },
  };
}
