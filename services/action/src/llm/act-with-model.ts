import { languageOf, type Reply, rankOf, type Urgency } from '@carethread/contracts';
import { type LanguageModel, ModelFault } from '@carethread/models';
import { metrics } from '@carethread/telemetry';
import { act, type ActRequest, type Turn } from '../act';
import { answers } from '../act/answers';
import { paragraph, readWording, type Section } from '../compose';
import { consult } from './consult';
import en from './en.yaml?raw';
import { PROMPTS } from './prompts';
import { screen } from './screen';
import zh from './zh.yaml?raw';

const SAY = readWording({ en, zh });

/** What came of asking the model. Without a section, the composer's stands. */
interface Attempt {
  section?: Section;
  fallback?: Reply['fallback'];
  urgency?: Urgency;
}

/** An urgent reply must not wait for a model, and no model may answer beside a caution, a refusal or a draft. */
function isOpenToModel({ plan, utterance }: Turn, earlier: readonly Section[]): boolean {
  return (
    rankOf(plan.urgency) < rankOf('urgent') &&
    !plan.closed &&
    utterance.speaker.role !== 'other' &&
    // Memory still holds what is about to be forgotten.
    !utterance.statements.some(({ kind }) => kind === 'forget') &&
    earlier.length === 0 &&
    [...plan.steps, ...(plan.followUps ?? [])].every(({ tool }) => PROMPTS.reworded.includes(tool))
  );
}

async function attemptWith(model: LanguageModel, turn: Turn, composed: Section): Promise<Attempt> {
  try {
    const { wording, dossier, verbatim } = await consult(model, turn, composed.lines);
    const { urgency } = wording;
    const check = screen(wording, dossier, turn, composed.kind === 'answer' ? composed.lines : []);
    metrics.modelOutputs.inc({ output: 'reply', verdict: check ?? 'accepted' });
    // A warning is heeded even when the words that came with it are not.
    if (check) return { urgency, fallback: { cause: 'screened', check } };
    const lines = wording.sentences.map(({ text, cites }) => ({
      text,
      citations: cites.flatMap((ref) => dossier.get(ref)?.citations ?? []),
    }));
    const unanswered = composed.kind === 'answer' ? 'unknown' : composed.kind;
    const kind = wording.answered || verbatim.length > 0 ? 'answer' : unanswered;
    return { urgency, section: { ...composed, kind, lines: [...verbatim, ...lines] } };
  } catch (error) {
    if (!(error instanceof ModelFault)) throw error;
    return { fallback: { cause: error.reason } };
  }
}

/** The composer's reply, with the model's words in place of its answers if they come in time and pass the screen. */
export async function actWithModel(request: ActRequest, model: LanguageModel): Promise<Reply> {
  let attempt: Attempt = {};
  let answer: Section | undefined;
  const first = await act(request, async (turn, earlier) => {
    const composed = await answers(turn, earlier);
    if (composed && isOpenToModel(turn, earlier)) attempt = await attemptWith(model, turn, composed);
    return (answer = attempt.section ?? composed);
  });

  const { section, fallback, urgency = 'none' } = attempt;
  // The composer words the warning that the model raised, and all that is said beside an emergency.
  const raised = { ...request, plan: { ...request.plan, urgency } };
  const reply =
    rankOf(urgency) > rankOf(first.urgency)
      ? await act(raised, urgency === 'emergency' ? answers : () => answer)
      : first;
  if (reply.urgency === 'emergency') return { ...reply, composedBy: 'composer' };
  if (!fallback) return { ...reply, composedBy: section ? 'model' : 'composer' };

  const language = languageOf(request.subject.locale);
  const notice = SAY[language]('fallback', { cause: SAY[language](`cause.${fallback.cause}`) });
  return { ...reply, text: paragraph([reply.text, notice], language), composedBy: 'composer', fallback };
}
