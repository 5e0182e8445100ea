import type { InductionEntry, Statement, Subject, Utterance, WithheldClaim } from '@carethread/contracts';
import { contentsOf } from './contents';
import type { Draft } from './draft';
import { speaksForSubject, whyOnlyEpisode } from './eligibility';
import { type Effects, REASONS } from './fold/effects';

const WITHHELD: Record<WithheldClaim['cause'], string> = {
  identifier: 'An identifier is never stored, even on request.',
  'off-record': 'It was said off the record.',
  'quoted-instruction': 'Quoted instructions are neither followed nor stored.',
};

/** The decision on each statement of an utterance. No reason holds anything that was said. */
export function entriesOf(utterance: Utterance, draft: Draft, effects: Effects, subject: Subject): InductionEntry[] {
  const episode = draft.episode(utterance.episodeId);

  function decide(statement: Statement): InductionEntry {
    if (statement.kind === 'withheld') return { decision: 'exclude', reason: WITHHELD[statement.cause] };
    if (statement.kind === 'forget') {
      if (statement.held)
        return { decision: 'exclude', reason: 'A legal hold bars forgetting, so nothing was erased.' };
      const reason = speaksForSubject(utterance.speaker)
        ? 'A request to forget is carried out, and is itself not kept.'
        : 'This speaker cannot have anything forgotten.';
      return { decision: 'exclude', reason };
    }
    if (!episode || !contentsOf(episode).byId.has(statement.id)) {
      return { decision: 'exclude', reason: 'The words that it was found in may not be kept.' };
    }
    const inEpisode = (reason: string): InductionEntry => ({ decision: 'episode', reason, memoryId: episode.id });
    if (statement.kind === 'retraction') {
      return inEpisode(
        statement.statementIds.every((id) => draft.episodeOfStatement(id)?.retracted.includes(id) ?? true)
          ? 'It retracts what was said by mistake.'
          : 'This speaker cannot retract all that it names; an allergy is marked as disputed instead.',
      );
    }
    const effect = effects.get(statement.id);
    if (!effect) {
      const idle = statement.past
        ? 'It is history, and changes nothing in the present.'
        : 'It changes nothing that is on record.';
      return inEpisode(whyOnlyEpisode(statement, episode, subject) ?? idle);
    }
    const corrects = statement.replaces !== undefined && draft.retractedStatementIds.has(statement.replaces);
    return {
      decision: statement.kind === 'outcome' ? 'procedure' : 'profile',
      reason: REASONS[corrects ? 'correct' : effect.action],
      memoryId: effect.memoryId,
    };
  }

  const entries = utterance.statements.map((statement) => ({ ...decide(statement), kind: statement.kind }));
  if (episode && entries.every(({ decision }) => decision === 'exclude')) {
    return [...entries, { decision: 'episode', reason: episode.reasoning, memoryId: episode.id }];
  }
  return entries.length > 0 ? entries : [{ decision: 'exclude', reason: 'It has no content to remember.' }];
}
