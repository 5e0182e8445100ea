import type { Boosted } from '../learners/boosted';
import type { Forest } from '../learners/forest';
import type { Kernel } from '../learners/kernel';
import type { Linear } from '../learners/linear';
import type { Scores } from '../learners/training';
import { pack, unpack } from '../packing';
import { type Row, View, type ViewData } from '../space/view';
import type { Calibration } from './calibration';
import type { Recipe } from './recipe';

/** Neighbours are looked up among the cases of the moment, so they have nothing to store. */
export type Model = Linear | Kernel | Forest | Boosted | { learner: 'neighbours' };

export interface Member {
  model: Model;
  /** Places among the procedure's views. */
  views: number[];
  calibration: Calibration;
  weight: number;
}

const VERSION = 1;

export interface Stored {
  recipe: Recipe;
  outcomes: string[];
  prior: Scores;
  /** The id and outcome of each case that was learned from. */
  learned: [string, string][];
  views: ViewData[];
  /** For each view and case. It is empty for a view that no kernel reads. */
  rows: (Row | null)[][];
  members: Member[];
}

export interface Fitted extends Omit<Stored, 'learned' | 'views' | 'rows'> {
  learned: ReadonlyMap<string, string>;
  views: View[];
  rows: (Row | undefined)[][];
}

export const storeFitted = (stored: Stored): Uint8Array => pack({ version: VERSION, ...stored });

export function loadFitted(bytes: Uint8Array): Fitted {
  const { version, learned, views, rows, ...rest } = unpack(bytes) as Stored & { version: number };
  if (version !== VERSION) throw new Error(`The procedure was stored in form ${version} by a later release.`);
  return {
    ...rest,
    learned: new Map(learned),
    views: views.map((data) => new View(data)),
    rows: rows.map((own) => own.map((row) => row ?? undefined)),
  };
}
