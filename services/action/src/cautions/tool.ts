import { Interactions } from '@carethread/clinical';
import { profileAt } from '@carethread/memory';
import { z } from 'zod';
import { line } from '../compose';
import { defineTool } from '../tools/tool';
import { conflictsOf } from './conflicts';
import { checkable } from './items';
import { recordOf } from './record';
import { adviceFor, lineOf, nameOf, uncheckedIn, WORDING } from './wording';
import { withheldCaution, withheldConflicts } from './withheld';

export const cautionsTool = defineTool({
  name: 'cautions',
  description:
    'Checks drugs, drug classes, foods or activities against allergies, current drugs, conditions, pregnancy and constraints. Major cautions only.',
  input: z.object({
    items: z.array(z.string().min(1).max(200)).min(1).max(20).describe('Names or brands, in either language.'),
  }),
  run({ items: names }, context) {
    const { lexicon, voice, memories, at } = context;
    const say = WORDING[voice.language];
    const interactions = new Interactions(lexicon, context.rules?.interactions);
    const record = recordOf(context, interactions);
    const read = names.map((name) => ({ name, items: checkable(lexicon.find(name)) }));
    const items = read.flatMap((each) => each.items);
    const unknown = read.filter((each) => each.items.length === 0).map(({ name }) => name);
    const conflicts = items.flatMap((item) => conflictsOf([item], record, interactions));
    const withheld = withheldConflicts(items, record, context, interactions);
    const clear = conflicts.length + withheld.length === 0 && items.length > 0;
    const texts = [
      adviceFor(conflicts, false, context),
      clear && say('clear', { items: voice.list(items.map((item) => nameOf(item, context))) }),
      unknown.length > 0 && say('unknown', { names: voice.list(unknown) }),
      ...uncheckedIn(record, profileAt(memories, at).allergyStatus !== 'unknown', context),
    ];
    return {
      found: items.length > 0,
      lines: [
        ...conflicts.map((conflict, place) => lineOf(conflict, place, context)),
        ...withheldCaution(withheld, context),
        ...texts.flatMap((text) => (text ? [line(text)] : [])),
      ],
      data: {
        conflicts: conflicts.map(({ item, held, reason }) => ({
          item: item.concept.id,
          with: held.kind,
          memoryId: held.citation.id,
          reason,
        })),
        unknown,
        ...(withheld.length > 0 && { withheld: [...new Set(withheld.map(({ item }) => item.concept.id))] }),
        version: interactions.rules.version,
      },
    };
  },
});
