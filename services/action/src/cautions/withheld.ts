import type { Interactions } from '@carethread/clinical';
import type { Utterance } from '@carethread/contracts';
import { type Line, line } from '../compose/line';
import type { ToolContext } from '../tools/tool';
import { type Conflict, conflictsOf, type Item } from './conflicts';
import { type Held, recordOf } from './record';
import { nameOf, WORDING } from './wording';

const nameFor = ({ kind, ids }: Held) => `${kind}/${ids.join()}`;

/** Conflicts with the part of the record that a restricted caller may not see. `shown` is the rest. */
export function withheldConflicts(
  items: readonly Item[],
  shown: readonly Held[],
  context: ToolContext,
  interactions: Interactions,
  utterance?: Utterance,
): Conflict[] {
  const { wholeMemories: memories } = context;
  if (!memories) return [];
  const known = new Set(shown.map(nameFor));
  const unseen = recordOf({ ...context, memories }, interactions, utterance).filter(
    (held) => !known.has(nameFor(held)),
  );
  return items.flatMap((item) => conflictsOf([item], unseen, interactions));
}

/** It names only what was asked about: the risk, or the kind of conflict, would give the rest away. */
export function withheldCaution(conflicts: readonly Conflict[], context: ToolContext): Line[] {
  const names = [...new Set(conflicts.map(({ item }) => nameOf(item, context)))];
  const { language, list } = context.voice;
  return names.length > 0 ? [line(WORDING[language]('withheld', { items: list(names) }))] : [];
}
