import { line } from '../../compose';
import { factsOf } from '../records';
import type { ToolContext, ToolResult } from '../tool';
import type { Brief } from './brief';
import { allows, type Influence } from './influence';
import { type Domain, type Item } from './tables';
import { closureOf, contentsOf, everythingIn, nameOf } from './things';
import { sayOf } from './wording';

interface Made {
  items: Item[];
  rows: string[];
  days: unknown[];
  notes: string[];
}

const unique = <T>(values: T[]) => [...new Set(values)];

const sourcesOf = (influences: Influence[]) => unique(influences.flatMap(({ source }) => source ?? []));

function grouped(
  influences: Influence[],
  keyOf: (influence: Influence) => string | undefined,
): [string, Influence[]][] {
  return unique(influences.flatMap((influence) => keyOf(influence) ?? [])).map((key) => [
    key,
    influences.filter((influence) => keyOf(influence) === key),
  ]);
}

/** "No shellfish" says enough without "no shrimp". */
function widest(ids: string[], context: ToolContext): string {
  const kept = unique(ids).filter(
    (id) => !ids.some((other) => other !== id && closureOf([id], context.lexicon).has(other)),
  );
  const names = kept.map((id) => nameOf(id, context));
  const say = sayOf(context);
  return names.length < 2
    ? names.join('')
    : say('or', { first: names.slice(0, -1).join(context.voice.say('list.comma')), last: names.at(-1) });
}

/** Each influence cut down to what made a difference. */
function effective(domain: Domain, { influences }: Brief, items: Item[], { lexicon }: ToolContext): Influence[] {
  const planned = everythingIn(domain, lexicon);
  const served = new Set(items.flatMap((item) => [...contentsOf(item, lexicon)]));
  return (
    influences
      // What once worked is not recommended if something now rules it out.
      .map((one) =>
        one.note === 'keep' &&
        !allows(
          influences.map(({ avoid }) => ({ label: '', avoid })),
          closureOf(one.favour ?? [], lexicon),
        )
          ? { ...one, note: undefined }
          : one,
      )
      .map((one) => ({
        ...one,
        avoid: one.avoid?.filter((id) => planned.has(id)),
        favour: one.favour?.filter((id) => served.has(id)),
      }))
      .filter(
        ({ avoid, favour, only, effort, minutes, note }) =>
          avoid?.length || favour?.length || only || effort || minutes || note,
      )
  );
}

function reasonsOf(influences: Influence[], context: ToolContext): string[] {
  const say = sayOf(context);
  const shaping = influences.filter(
    ({ avoid, favour, only, effort, minutes, note }) =>
      note !== 'keep' && (avoid?.length || favour?.length || only || effort || minutes),
  );
  const effects = grouped(shaping, ({ label }) => label).map(([label, group]) => {
    if (group.every(({ speaksForItself }) => speaksForItself)) return { label, effect: '' };
    const [avoid, favour] = [group.flatMap((one) => one.avoid ?? []), group.flatMap((one) => one.favour ?? [])];
    const effort = Math.min(...group.flatMap((one) => one.effort ?? []));
    const parts = [
      avoid.length > 0 && say('effect.avoid', { list: widest(avoid, context) }),
      favour.length > 0 && say('effect.favour', { list: context.voice.list(favour.map((id) => nameOf(id, context))) }),
      Number.isFinite(effort) && say(`effect.effort.${effort}`),
    ];
    return { label, effect: parts.filter(Boolean).join(say('effect.comma')) };
  });
  return unique(effects.map(({ effect, label }) => effect || label)).map((key) => {
    const same = effects.filter(({ effect, label }) => (effect || label) === key);
    return say('reason', { label: context.voice.list(same.map(({ label }) => label)), effect: same[0]?.effect });
  });
}

function cautionsOf(
  domain: Domain,
  brief: Brief,
  influences: Influence[],
  items: Item[],
  context: ToolContext,
): string[] {
  const say = sayOf(context);
  const { voice, lexicon } = context;
  const notes = grouped(influences, ({ note }) => note).map(([note, group]) =>
    say(`note.${note}`, { list: voice.list(unique(group.map(({ label }) => label))) }),
  );
  const unmet = brief.wanted.filter((id) => !items.some((item) => contentsOf(item, lexicon).has(id)));
  const allergic = influences.some(({ allergy }) => allergy);
  const denied = factsOf(context, 'allergy-status').some(
    ({ claim }) => claim.kind === 'no-allergies' && claim.scope !== 'drug',
  );
  // Both hold whether or not anything is hidden, so that neither gives it away.
  const restricted = context.wholeMemories !== undefined;
  const neverAsked = !allergic && !denied && !restricted;
  return [
    ...(restricted ? [say(`${domain}.restricted`)] : []),
    ...notes,
    ...(unmet.length > 0 ? [say('unmet', { list: widest(unmet, context) })] : []),
    ...(domain === 'meals' && allergic ? [say('meals.labels')] : []),
    ...(domain === 'meals' && neverAsked ? [say('meals.never-asked')] : []),
  ];
}

/** What bears on safety comes before the days, where it will be read. */
export function presented(
  domain: Domain,
  brief: Brief,
  context: ToolContext,
  { items, rows, days, notes }: Made,
): ToolResult {
  const say = sayOf(context);
  const influences = effective(domain, brief, items, context).filter(({ withheld }) => !withheld);
  const reasons = reasonsOf(influences, context);
  const opening = [
    say(`${domain}.${brief.revised ? 'revised' : 'title'}`, { days: brief.days }),
    ...(brief.shortened ? [say('shortened')] : []),
    ...notes,
  ];
  const text = [
    opening.join(say('space')),
    ...(reasons.length > 0 ? [say('shaped'), ...reasons] : []),
    ...cautionsOf(domain, brief, influences, items, context),
    '',
    ...rows,
    '',
    say(`${domain}.closing`),
  ];
  const unchecked = influences.filter(({ note }) => note === 'unchecked').map(({ label }) => label);
  const data = { days, ruledOut: unique(influences.flatMap(({ avoid = [] }) => avoid)), unchecked };
  return { found: true, lines: [line(text.join('\n'), ...sourcesOf(influences))], data };
}

export function declined(domain: Domain, brief: Brief, context: ToolContext): ToolResult {
  const stops = brief.influences.filter(({ stop }) => stop);
  const causes =
    stops.length > 0 ? stops : effective(domain, brief, [], context).filter(({ avoid, only }) => avoid?.length || only);
  const list = context.voice.list(unique(causes.map(({ label }) => label)));
  const text = sayOf(context)(`${domain}.${stops.length > 0 ? 'stopped' : 'nothing-left'}`, { list });
  return { found: true, lines: [line(text, ...sourcesOf(causes))], data: { days: [] } };
}
