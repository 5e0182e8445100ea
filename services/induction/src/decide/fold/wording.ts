import { languageOf, type MedicationClaim, type Procedure, type Subject } from '@carethread/contracts';
import { DateTime } from 'luxon';
import { mentionsAny } from '../cues';
import { LANGUAGES, type Wording } from '../data';
import type { Period } from './timeline';

export const fill = (template: string, slots: Record<string, string | number>): string =>
  template.replace(/\{(\w+)\}/g, (_, name: string) => String(slots[name] ?? ''));

const withAside = (wording: Wording, text: string, aside: string | undefined): string =>
  aside && !mentionsAny(text, [aside]) ? fill(wording.aside, { text, aside }) : text;

/** One line on the state in this period, and nothing of what came before it. */
export function factText({ claim, supports, disputed, end }: Period, subject: Subject): string {
  const language = languageOf(subject.locale);
  const { wording } = LANGUAGES[language];
  switch (claim.kind) {
    case 'allergy':
      return withAside(
        wording,
        fill(wording.allergy, { substance: claim.substance.name }),
        claim.reactions.join(wording.list),
      );
    case 'no-allergies':
      return wording.noAllergies[claim.scope];
    case 'medication':
      return withAside(
        wording,
        regimenText(claim, wording, language === 'en'),
        disputed && !end ? wording.doseUnsure : undefined,
      );
    case 'condition':
      return withAside(wording, claim.condition.name, claim.qualifier);
    case 'pregnancy': {
      const dated = supports.findLast(
        ({ statement }) => statement.kind === 'pregnancy' && statement.weeks !== undefined,
      );
      const date = dated && DateTime.fromISO(dated.saidAt, { zone: subject.timeZone }).toISODate();
      return withAside(
        wording,
        wording.pregnant,
        date ? fill(wording.gestation, { weeks: claim.weeks ?? '', date }) : undefined,
      );
    }
    default:
      return 'text' in claim ? claim.text : '';
  }
}

function regimenText(
  { drug, brand, form, doses, frequency, timing }: MedicationClaim,
  wording: Wording,
  inflects: boolean,
): string {
  const name = form && !drug.name.includes(form) ? `${drug.name}${inflects ? ' ' : ''}${form}` : drug.name;
  const amounts = doses.map(({ value, unit, when }) => {
    const spelt = inflects && value <= 1 ? unit : (wording.countedUnits.get(unit) ?? unit);
    return fill(when ? wording.timedDose : wording.dose, { value, unit: spelt, when: when ?? '' })
      .replace('  ', ' ')
      .trim();
  });
  const schedule = [frequency, timing].filter((part) => part && !doses.some(({ when }) => when === part));
  const regimen = [...amounts, ...new Set(schedule)].join(wording.list);
  return `${withAside(wording, name, brand)} ${regimen}`.trim();
}

export function procedureText(
  { steps, situation, standing, outcomes }: Pick<Procedure, 'steps' | 'situation' | 'standing' | 'outcomes'>,
  subject: Subject,
): string {
  const { wording } = LANGUAGES[languageOf(subject.locale)];
  const template = situation ? wording[`${standing}For`] : wording[standing];
  const text = fill(template, { steps: steps.join(wording.steps), situation: situation?.name ?? '' });
  return withAside(wording, text, standing === 'untried' ? undefined : outcomes.at(-1)?.effect);
}
