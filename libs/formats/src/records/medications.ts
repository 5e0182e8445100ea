import { unitOf } from '@carethread/clinical';
import { languageOf, type MedicationClaim } from '@carethread/contracts';
import { readDirections } from '@carethread/language';
import type { Entry } from '../entry';
import type { ReadContext } from '../reader';
import { nameOf, namesOf, tidy } from './codes';
import { type Product, productOf } from './drugs';
import type { MedicationItem, Schedule } from './items';
import { current, ended, isOver, recordEntry, type Told, unnamed } from './record';
import { cues, withAside, worded } from './wording';

type Regimen = Pick<MedicationClaim, 'doses' | 'frequency' | 'timing'>;

const HOURS: Record<string, number | undefined> = { h: 1, d: 24, wk: 168, mo: 720 };
const STRENGTH_UNIT = /^(?:mg|mcg|g|IU|mEq|units|单位|mL|\/.*)$/;
/** Hours between doses, in words that the language library knows, so that a record and a person agree. */
const INTERVALS = new Map([
  [4, 'q4h'],
  [6, 'qid'],
  [8, 'tid'],
  [12, 'bid'],
  [24, 'daily'],
  [48, 'qod'],
  [56, 'three times a week'],
  [84, 'twice a week'],
  [168, 'weekly'],
  [336, 'q2w'],
  [720, 'monthly'],
]);

export function medicationEntries(item: MedicationItem, context: ReadContext): Entry[] {
  const names = namesOf(item.code);
  const [first] = names;
  if (first && cues.nothingListed.opening(first))
    return [recordEntry(item, context, worded(context, 'history', first))];
  const product = productOf(names, context);
  if (!product) return [unnamed(item, 'medication')];

  const { strength: _, ...named } = product;
  const regimen = regimenOf(item, product, context);
  const reason = nameOf(item.reason);
  const claim: MedicationClaim = {
    kind: 'medication',
    change: 'taking',
    ...named,
    ...regimen,
    ...(reason && { reason }),
  };
  const status = item.status === 'active' && isOver(item, context) ? 'stopped' : item.status;
  const claims: Record<typeof status, Told[]> = {
    active: [{ ...claim, ...current(item) }],
    stopped: ended(item, context, claim, { kind: 'medication', drug: claim.drug, change: 'stopped', doses: [] }),
    'not-taken': [{ ...claim, doses: [], mood: 'negated' }],
    planned: [{ ...claim, mood: 'planned' }],
    given: [{ ...claim, change: 'taken-once' }],
  };
  const line = worded(context, `medication-${status}`, describe(claim, context));
  return [recordEntry(item, context, reason ? worded(context, 'reason', line, reason) : line, claims[status])];
}

function describe({ drug, form, brand, doses, frequency, timing }: MedicationClaim, context: ReadContext): string {
  const amounts = doses.map(({ value, unit, when }) => `${value} ${unit} ${when ?? ''}`.replace(' /', '/').trim());
  const regimen = [...amounts, frequency, timing].filter(Boolean).join(worded(context, 'list'));
  return `${withAside(context, [drug.name, form].filter(Boolean).join(' '), brand)} ${regimen}`.trim();
}

/** The coded dose outranks the directions' words, and those the product's strength. */
function regimenOf(item: MedicationItem, { strength }: Product, context: ReadContext): Regimen {
  const language = languageOf(context.locale);
  const sig = tidy(item.sig);
  const written = readDirections(sig, language);
  if (written.doses.length > 1) return { doses: written.doses };

  const amount = item.dose && item.dose.value > 0 ? item.dose : undefined;
  const spelling = tidy(amount?.unit)
    .replace(/[[\]{}']|\(s\)/g, '')
    .replace(/^iu$/i, 'IU');
  const coded = amount && readDirections(`${amount.value} ${unitOf(spelling) ?? spelling}`, language).doses[0];
  const stated = [coded, written.doses[0]].filter((dose) => dose !== undefined);
  const measured = stated.find(({ unit }) => STRENGTH_UNIT.test(unit));
  const count = stated.find(({ unit }) => unit !== '' && !STRENGTH_UNIT.test(unit));
  const dose = measured ?? strength ?? count;
  // "500 mg, 2 tablets twice a day": the count belongs to the product's strength, and would double a stated dose.
  const tablets =
    count ?? (spelling === '' || spelling === '1' ? amount && { value: amount.value, unit: '×' } : undefined);
  const isPerTablet = strength !== undefined && dose?.value === strength.value;
  const several =
    isPerTablet && tablets && tablets.value !== 1 && !written.count ? `${tablets.value} ${tablets.unit}` : undefined;

  const interval = written.frequency ?? (item.schedule && intervalOf(item.schedule, context));
  const asNeeded = written.asNeeded ?? (item.asNeeded ? readDirections('prn', language).asNeeded : undefined);
  const perDose = (isPerTablet || !strength ? written.count : undefined) ?? several;
  const frequency = [perDose, interval, asNeeded].filter(Boolean).join(' ');
  return {
    doses: dose ? [dose] : [],
    ...(frequency && { frequency }),
    ...(written.timing && { timing: written.timing }),
  };
}

function intervalOf({ times, period, unit }: Schedule, context: ReadContext): string | undefined {
  const hours = ((HOURS[unit] ?? 0) * period) / times;
  if (!Number.isFinite(hours) || hours <= 0) return undefined;
  const words = INTERVALS.get(Math.round(hours));
  if (words) return readDirections(words, languageOf(context.locale)).frequency;
  const line = (['every-h', 'every-d', 'every-wk', 'every-mo'] as const).find((name) => name === `every-${unit}`);
  return times === 1 && line
    ? worded(context, line, String(period))
    : worded(context, 'every-h', String(Number(hours.toFixed(1))));
}
