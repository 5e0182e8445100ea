// Requests for a piece of work. Unlike questions, they may be commands, and may go on over several turns.
import type { Episode, Plan, PlanStep } from '@carethread/contracts';
import { periodIn } from '@carethread/language';
import type { PlanRequest } from '../make-plan';
import { readQuestions } from '../question/question';
import { stepsFor } from '../steps';
import { READ_CHARS, type Sentence, sentencesOf } from './cues';
import { calculatorsAskedIn, PLANS, plansAskedIn } from './wanted';

const DAY_MS = 86_400_000;
/** A turn is taken as an answer or as feedback only this soon after the request, unless it names the plan. */
const SOON = { days: 1, turns: 6 };
const NAMED = { days: 31, turns: 200 };
const MOST_EARLIER = 10;
const LONGEST_FOLLOW_UP = 300;

/** The measurements that a figure is worked from, for those that can also be on record themselves. */
const WORKED_FROM: Record<string, string[]> = { bmi: ['weight', 'height'], egfr: ['creatinine'] };

const stepOf = (question: string, tool: string, input: PlanStep['input']): PlanStep => ({
  question,
  tool,
  input,
  otherwise: [],
});

const toolsAskedIn = (text: string) =>
  sentencesOf(text).flatMap((sentence) => [...plansAskedIn(sentence), ...calculatorsAskedIn(sentence)]);

const namesPlan = (text: string) => sentencesOf(text).some(({ has }) => has('the-plan') && !has('afresh'));

/** "Should I avoid grapefruit?" names a food, but wants an answer and not a new plan. */
const mayBeFeedback = (text: string) =>
  text.length <= LONGEST_FOLLOW_UP &&
  sentencesOf(text).every(({ has, plain }) => !/[?？]|吗。?$/.test(plain) || has('revise', 'the-plan'));

const isPlan = (tool: string) => PLANS.some((plan) => plan === tool);

/** The speaker's latest request for one of some tools, with the turns since that may bear on it. */
function threadOf({ memories, utterance }: PlanRequest, reach: typeof SOON, wanted: (tool: string) => boolean) {
  const gap = (from: Episode, to: string) => (Date.parse(to) - Date.parse(from.validFrom)) / DAY_MS;
  const turns = memories
    .episodes({ upTo: utterance.occurredAt, last: 2 * reach.turns })
    .filter(
      (turn) =>
        turn.speaker.role === utterance.speaker.role &&
        turn.status !== 'retracted' &&
        gap(turn, utterance.occurredAt) <= reach.days,
    )
    .slice(-reach.turns);
  const asks = ({ text }: Episode) => toolsAskedIn(text).some(wanted);
  // "Show me my plan" goes on with a plan, unless there was none before it.
  const request = turns.findLast((turn) => asks(turn) && !namesPlan(turn.text)) ?? turns.find(asks);
  if (!request) return undefined;
  const since = turns.slice(turns.indexOf(request) + 1);
  const bearing = since.filter(
    (turn, index) =>
      mayBeFeedback(turn.text) &&
      (namesPlan(turn.text) || (index < SOON.turns && gap(request, turn.validFrom) <= SOON.days)),
  );
  return {
    tools: [...new Set(toolsAskedIn(request.text).filter(wanted))],
    earlier: [request, ...bearing.slice(1 - MOST_EARLIER)].map(({ id }) => id),
  };
}

/** A figure on record answers a plain question, unless there is something newer to work it from. */
async function isOnRecord(tool: string, { has }: Sentence, { series, utterance }: PlanRequest): Promise<boolean> {
  const inputs = WORKED_FROM[tool];
  if (
    !inputs ||
    has('calculate') ||
    utterance.statements.some((told) => told.kind === 'reading' && inputs.includes(told.metric))
  )
    return false;
  const lastOf = async (metric: string) =>
    (await series(metric, { to: utterance.occurredAt, last: 1 })).at(-1)?.effectiveAt ?? '';
  const [recorded = '', ...newest] = await Promise.all([tool, ...inputs].map(lastOf));
  // A laboratory's own eGFR is never second-guessed unasked, and one is not offered with no creatinine.
  if (tool === 'egfr') return recorded !== '' || newest.includes('');
  return recorded !== '' && (newest.includes('') || newest.every((at) => at <= recorded));
}

function visitStep(sentences: Sentence[], { utterance, subject }: PlanRequest): PlanStep | undefined {
  const near: Sentence['has'] = (...cues) => sentences.some(({ has }) => has(...cues));
  const asked = sentences.find(
    ({ has }) => has('summary') && !has('looking-back', 'another') && has('asking', 'please', 'command'),
  );
  if (!asked || !near('visit') || !near('ahead')) return undefined;
  const period = periodIn(asked.text, {
    now: utterance.occurredAt,
    timeZone: subject.timeZone,
    locale: subject.locale,
  });
  // "For Friday" dates the visit; only a stretch of the past bounds the summary.
  const bounds = period && Date.parse(utterance.occurredAt) - Date.parse(period.from) >= 7 * DAY_MS;
  return stepOf(asked.text, 'visit-summary', { period: bounds ? period : undefined });
}

function followUpsOf(request: PlanRequest, sentences: Sentence[]): PlanStep[] {
  const { text } = request.utterance;
  if (!mayBeFeedback(text)) return [];
  const kinds = PLANS.filter((plan) => sentences.some(({ has }) => has(plan)));
  const named = namesPlan(text) && !sentences.some(({ has }) => has('elsewhere'));
  const thread = named
    ? threadOf(request, NAMED, (tool) => isPlan(tool) && (kinds.length === 0 || kinds.some((kind) => kind === tool)))
    : threadOf(request, SOON, () => true);
  const again = named && sentences.some(({ has }) => has('show'));
  // A question about the past is never feedback, whatever food it names.
  if (!thread || sentences.some(({ has }) => has('asking') && has('past'))) return [];
  return thread.tools.map((tool) =>
    stepOf(text, tool, { words: text, earlier: thread.earlier, ...(isPlan(tool) && { again }) }),
  );
}

/** The steps for a message: those of any work that it requests, and those of its other questions. */
export async function planRequests(request: PlanRequest): Promise<Pick<Plan, 'steps' | 'followUps'>> {
  const { utterance, remember, subject } = request;
  const questions = readQuestions(request);
  if (subject.kind !== 'person') return { steps: stepsFor(questions, request) };
  const sentences = sentencesOf(utterance.text);
  const words = utterance.text.slice(-READ_CHARS);
  const plans = [...new Set(sentences.flatMap(plansAskedIn))];
  const followUps = plans.length === 0 || namesPlan(words) ? followUpsOf(request, sentences) : [];
  const visit = visitStep(sentences, request);
  if (visit) return { steps: [visit] };
  // The rest of such a message ("Can it be vegetarian?") is about the plan.
  if (plans.length > 0)
    return { steps: plans.map((tool) => stepOf(words, tool, { words })), ...(followUps.length > 0 && { followUps }) };

  const asked: PlanStep[] = [];
  for (const sentence of sentences) {
    for (const tool of calculatorsAskedIn(sentence)) {
      if (await isOnRecord(tool, sentence, request)) continue;
      asked.push(stepOf(sentence.text, tool, { words, unremembered: !remember }));
    }
  }
  const calculations = new Map(asked.map((step) => [step.tool, step])).values();
  const rest = questions.filter(
    ({ text }) => !asked.some(({ question }) => text.includes(question) || question.includes(text)),
  );
  return {
    steps: [...calculations, ...stepsFor(rest, request)],
    ...(asked.length === 0 && followUps.length > 0 && { followUps }),
  };
}
