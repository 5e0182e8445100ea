import type { Vote } from './guess';
import type { Chain } from './lookups/chain';
import type { Form } from './lookups/form';
import type { Template } from './wording/templates';

export interface VerifiedQuestion {
  id: string;
  question: string;
  outcome: string;
}

export interface Rule {
  chain: Chain;
  form: Form;
}

/** An answer that rests on verified cases, for a key that no rule answers. */
export type Guess = { method: 'commonest'; answer: string } | { method: 'nearest'; vote: Vote };

export interface Kind {
  templates: Template[];
  /** In order of precedence. A key that leads to several values is a different bet from one that leads to one. */
  rules: (Rule & { confidence: { one: number; several: number } })[];
  guess?: Guess & { confidence: number };
}

export interface LookupProcedure {
  kinds: Kind[];
}

/** Every share is measured on cases that were held out from the choice of rules. */
export interface LookupEvidence {
  cases: number;
  folds: number;
  accuracy: number;
  answered: number;
  kinds: { wordings: string[]; cases: number; lookups: string[]; guess?: string; accuracy: number }[];
}
