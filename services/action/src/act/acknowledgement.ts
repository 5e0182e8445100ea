import type { Statement, WithheldClaim } from '@carethread/contracts';
import { line, type Line } from '../compose';
import { metricName } from '../tools/readings/gauge';
import { figureOf, notesOf } from './notes';
import type { ReplyPart, Turn } from './turn';

const MOST_NOTES = 8;

/** Names the sort of thing that was left out, and never the thing. */
function withheld(statements: Statement<WithheldClaim>[], { voice }: Turn): Line[] {
  const labels = statements
    .filter(({ cause }) => cause === 'identifier')
    .map(({ label }) => (voice.language === 'en' && label) || voice.say('withheld.identifier.label'));
  const causes = new Set(statements.map(({ cause }) => cause));
  return [...causes].map((cause) => line(voice.say(`withheld.${cause}`, { label: voice.list([...new Set(labels)]) })));
}

function noted(turn: Turn): Line[] {
  const { utterance, voice } = turn;
  const { statements, episodeId, sourceId } = utterance;
  const forget = statements.find((statement) => statement.kind === 'forget');
  if (forget?.held) return [line(voice.say('noted.held'))];
  // Saying back what was forgotten would write it down again.
  if (forget) return [line(voice.say(forget.episodeIds.length > 0 ? 'noted.forgotten' : 'noted.nothing-to-forget'))];
  const notes = notesOf(turn).slice(0, MOST_NOTES);
  const what = (corrects: boolean) =>
    voice.list(notes.filter((note) => note.corrects === corrects).map(({ text }) => text));
  const corrected = what(true) !== '' || statements.some(({ kind }) => kind === 'retraction');
  const texts = [
    ...(corrected ? [voice.say('noted.corrected', { what: what(true) })] : []),
    ...(what(false) ? [voice.say('noted', { what: what(false) })] : []),
    ...(statements.some(({ other }) => other) && turn.plan.steps.length === 0 ? [voice.say('noted.other')] : []),
  ];
  return texts.map((text) => ({ text, citations: [{ id: episodeId, sourceIds: [sourceId] }] }));
}

export const acknowledgement: ReplyPart = (turn, earlier) => {
  const { utterance, remember, voice } = turn;
  const { statements } = utterance;
  const doubts = statements.flatMap((statement) =>
    statement.kind === 'reading' && statement.implausible && !statement.other
      ? [
          line(
            voice.say('noted.implausible', {
              name: metricName(statement.metric, turn),
              value: figureOf(statement, turn),
            }),
          ),
        ]
      : [],
  );
  const left = withheld(
    statements.filter((statement) => statement.kind === 'withheld'),
    turn,
  );
  const lines = [...(remember && utterance.speaker.role !== 'assistant' ? noted(turn) : []), ...doubts, ...left];
  if (lines.length > 0) return { lines, leads: earlier.every(({ aside }) => aside) };
  if (earlier.some((section) => section.lines.length > 0)) return undefined;
  return { lines: [line(voice.say(turn.plan.courtesy ? 'noted.courtesy' : remember ? 'noted' : 'noted.not-kept'))] };
};
