import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  answerCase,
  answerQuestion,
  Casebook,
  encodeCase,
  type Encoders,
  type Features,
  type Fitted,
  type LearnedModality,
  loadFitted,
  type LookupProcedure,
  readReference,
  Reference,
  reviseLookups,
  reviseProcedure,
  type VerifiedQuestion,
} from '@carethread/cases';
import type { Case, CaseSet } from './case-sets';
import type { Answered } from './measures';

export const ARMS = ['No memory', 'Cases only', 'Cases and procedure'] as const;
const CASES_A_WINDOW = 100;

type Answer = Omit<Answered, 'outcome'>;

export interface Learner {
  verify(one: Case): void;
  revise(): Promise<void> | void;
  /** One for each of `ARMS`. */
  answers(one: Case): Answer[];
}

export interface Replayed {
  /** For each of `ARMS`, each test case's answer. */
  arms: Answered[][];
  secondsARevision: number;
}

/** Seconds of this process's CPU, which other load changes less than it does the clock. */
export function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** Each test case is answered and then verified, and the procedure is revised before every hundredth. */
export async function replay({ cases }: CaseSet, learner: Learner): Promise<Replayed> {
  for (const one of cases) if (one.split === 'learn') learner.verify(one);
  const arms = ARMS.map((): Answered[] => []);
  let [seconds, revisions] = [0, 0];
  for (const [at, one] of cases.filter(({ split }) => split === 'test').entries()) {
    if (at % CASES_A_WINDOW === 0) {
      const started = cpuSeconds();
      await learner.revise();
      seconds += cpuSeconds() - started;
      revisions++;
    }
    for (const [arm, { answer, confidence }] of learner.answers(one).entries()) {
      arms[arm]!.push({ outcome: one.label, answer, confidence });
    }
    learner.verify(one);
  }
  return { arms, secondsARevision: seconds / revisions };
}

export async function encodeAll(
  { cases, folder }: CaseSet,
  modality: LearnedModality,
  encoders: Encoders,
): Promise<Map<string, Features>> {
  const encoded = new Map<string, Features>();
  for (const { id, fields, sequence, file: name } of cases) {
    const file = name === undefined ? undefined : { name, bytes: readFileSync(join(folder, name)) };
    encoded.set(id, await encodeCase(modality, { fields, sequence, file }, encoders));
  }
  return encoded;
}

export function caseLearner({ labels }: CaseSet, featuresOf: (id: string) => Features): Learner {
  const casebook = new Casebook();
  let fitted: Fitted | undefined;
  return {
    verify: ({ id, label }) => casebook.set({ id, outcome: label, features: featuresOf(id) }),
    async revise() {
      const revision = await reviseProcedure(casebook.cases, labels, fitted?.recipe);
      fitted = revision && loadFitted(revision.fitted);
    },
    answers({ id }) {
      const features = featuresOf(id);
      return [
        answerCase(undefined, new Casebook(), features),
        answerCase(undefined, casebook, features),
        answerCase(fitted, casebook, features),
      ];
    },
  };
}

export async function questionLearner({ folder, references: files }: CaseSet): Promise<Learner> {
  const references: Reference[] = [];
  for (const file of files)
    references.push(new Reference(file, (await readReference(readFileSync(join(folder, file)))).text));
  const verified: VerifiedQuestion[] = [];
  let procedure: LookupProcedure | undefined;
  return {
    verify: ({ id, question = '', label }) => void verified.push({ id, question, outcome: label }),
    revise: () => void ({ procedure } = reviseLookups(verified, references)),
    answers: ({ question = '' }) => [
      answerQuestion(undefined, [], references, question),
      answerQuestion(undefined, verified, references, question),
      answerQuestion(procedure, verified, references, question),
    ],
  };
}
