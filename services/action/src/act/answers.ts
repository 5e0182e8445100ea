import { line, type Line } from '../compose';
import type { ToolResult } from '../tools';
import { notesOf } from './notes';
import { runStep } from './run-step';
import { sharedAnswer } from './shared-answer';
import type { ReplyPart } from './turn';

const lengthOf = (lines: readonly Line[]) => lines.reduce((sum, { text }) => sum + text.length + 1, 0);

/** Every answer, then as much evidence as there is room for. Nothing is said, or quoted, twice. */
function fitted(answers: Line[], evidence: Line[], before: Line[], room: number): Line[] {
  const lines = [...before];
  const isNew = ({ text, quotes }: Line) =>
    !lines.some((said) => said.text === text || (quotes && said.quotes === quotes));
  for (const answer of answers) if (isNew(answer)) lines.push(answer);
  for (const extra of evidence) if (isNew(extra) && lengthOf([...lines, extra]) <= room) lines.push(extra);
  return lines.slice(before.length);
}

export const answers: ReplyPart = async (turn, earlier) => {
  const { plan, voice, utterance } = turn;
  const context = { ...turn, at: utterance.occurredAt, recalled: turn.context };
  const results: ToolResult[] = [];
  for (const step of plan.followUps ?? []) results.push(await runStep(step, context));
  if (results.every(({ lines }) => lines.length === 0)) {
    if (plan.steps.length === 0) return undefined;
    for (const step of plan.steps) results.push(await runStep(step, context));
  }
  const found = results.filter((result) => result.found);
  const missing = results.flatMap((result) => (result.found ? [] : result.lines));
  const before = earlier.flatMap((section) => section.lines);
  const advice = results.length > (plan.followUps?.length ?? 0) && plan.steps.every(({ seeks }) => seeks === 'advice');
  // A diary entry that wonders aloud is still chiefly an entry.
  const entry = advice && turn.remember && notesOf(turn).length > 0;

  if (found.length === 0) {
    const shared = sharedAnswer(turn);
    if (shared) return { kind: 'answer', lines: [shared] };
    if (before.length > 0 && missing.length === 0) return undefined;
    const lines =
      missing.length > 0
        ? fitted(missing, [], [], voice.room)
        : [line(voice.say(advice ? 'unknown.advice' : 'unknown'))];
    return { kind: entry ? 'acknowledgement' : 'unknown', lines, aside: entry };
  }
  const said = found.flatMap((result) => result.lines);
  const lead = advice && before.length === 0 && said[0]?.quotes ? [line(voice.say('advice.lead'))] : [];
  const evidence = found.flatMap((result) => result.background ?? []);
  return { kind: 'answer', lines: fitted([...lead, ...said, ...missing], evidence, before, voice.room), aside: entry };
};
