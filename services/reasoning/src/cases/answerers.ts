// What a task has learned, held ready to answer with. There is one kind for questions, and one for all other evidence.
import { answerCase, answerQuestion, Casebook, loadFitted, MOST_CASES } from '@carethread/cases';
import { sharingUnpacker, unpackFeatures } from '@carethread/cases';
import type { Fitted, LookupProcedure, Reference, VerifiedQuestion } from '@carethread/cases';
import type { TaskBody } from '@carethread/contracts';
import type { Lessons, StoredAnswer } from '@carethread/store';

/** With fewer verified cases than this, nothing can be said of which fields a task has. */
const SHAPE_KNOWN_AFTER = 10;

type Lesson = Lessons['cases'][number];

export interface Answerer {
  learn(lesson: Lesson): void;
  follow(fitted: Uint8Array): void;
  /** Why the case cannot be one of this task's, as the verified ones show. */
  misfitOf(features: Uint8Array): string | undefined;
  answer(features: Uint8Array, references: Reference[]): StoredAnswer;
}

const idsOf = (similar: { id: string; similarity: number }[]) =>
  similar.map(({ id, similarity }) => ({ id, similarity }));

const textOf = (bytes: Uint8Array) => new TextDecoder().decode(bytes);

class Classifier implements Answerer {
  private readonly casebook = new Casebook();
  private readonly unpack = sharingUnpacker();
  private fitted?: Fitted;

  constructor(private readonly task: TaskBody) {}

  learn({ id, outcome, features }: Lesson): void {
    this.casebook.set({ id, outcome, features: this.unpack(features) });
  }

  follow(fitted: Uint8Array): void {
    this.fitted = loadFitted(fitted);
  }

  misfitOf(features: Uint8Array): string | undefined {
    if (this.task.modality !== 'table' || this.casebook.size < SHAPE_KNOWN_AFTER) return undefined;
    if (this.casebook.canCompare(unpackFeatures(features))) return undefined;
    return "fields: none of them has a value in any of the task's verified cases, so check their names";
  }

  answer(features: Uint8Array): StoredAnswer {
    const { answer, confidence, evidence } = answerCase(this.fitted, this.casebook, unpackFeatures(features));
    const { similar, ...rest } = evidence;
    // Without labels the runners-up are other cases' own text, which consent and erasure could not reach here.
    if (!this.task.labels) rest.probabilities = rest.probabilities.slice(0, 1);
    return { answer, confidence, evidence: { ...rest, cases: this.casebook.size }, similar: idsOf(similar) };
  }
}

class LookerUp implements Answerer {
  private readonly verified: VerifiedQuestion[] = [];
  private procedure?: LookupProcedure;

  learn({ id, outcome, features }: Lesson): void {
    if (this.verified.push({ id, outcome, question: textOf(features) }) > MOST_CASES) this.verified.shift();
  }

  follow(fitted: Uint8Array): void {
    this.procedure = JSON.parse(textOf(fitted)) as LookupProcedure;
  }

  misfitOf(): undefined {
    return undefined;
  }

  answer(features: Uint8Array, references: Reference[]): StoredAnswer {
    const { procedure, verified } = this;
    const { answer, confidence, basis, reason, hops, similar } = answerQuestion(
      procedure,
      verified,
      references,
      textOf(features),
    );
    const evidence = { basis, reason, cases: verified.length, lookups: hops };
    return { answer, confidence, evidence, similar: idsOf(similar) };
  }
}

export const answererFor = (task: TaskBody): Answerer =>
  task.modality === 'question' ? new LookerUp() : new Classifier(task);
