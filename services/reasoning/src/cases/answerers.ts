// What a task has learned, held ready to answer with. There is one kind for questions, and one for all other evidence.
import { answerCase, answerQuestion, Casebook, loadFitted, MOST_CASES, unpackFeatures } from '@carethread/cases';
import type { Features, Fitted, LookupProcedure, Reference, VerifiedQuestion } from '@carethread/cases';
import type { Modality } from '@carethread/contracts';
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

const namesIn = ({ blocks }: Features) => blocks.flatMap((block) => ('names' in block ? block.names : []));

const textOf = (bytes: Uint8Array) => new TextDecoder().decode(bytes);

class Classifier implements Answerer {
  private readonly casebook = new Casebook();
  private readonly fieldNames = new Set<string>();
  private fitted?: Fitted;

  constructor(private readonly modality: Modality) {}

  learn({ id, outcome, features: packed }: Lesson): void {
    const features = unpackFeatures(packed);
    this.casebook.set({ id, outcome, features });
    if (this.modality === 'table') for (const name of namesIn(features)) this.fieldNames.add(name);
  }

  follow(fitted: Uint8Array): void {
    this.fitted = loadFitted(fitted);
  }

  misfitOf(features: Uint8Array): string | undefined {
    if (this.modality !== 'table' || this.casebook.size < SHAPE_KNOWN_AFTER) return undefined;
    if (namesIn(unpackFeatures(features)).some((name) => this.fieldNames.has(name))) return undefined;
    return "fields: none of them has a value in any of the task's verified cases, so check their names";
  }

  answer(features: Uint8Array): StoredAnswer {
    const { answer, confidence, evidence } = answerCase(this.fitted, this.casebook, unpackFeatures(features));
    const { similar, ...rest } = evidence;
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

export const answererFor = (modality: Modality): Answerer =>
  modality === 'question' ? new LookerUp() : new Classifier(modality);
