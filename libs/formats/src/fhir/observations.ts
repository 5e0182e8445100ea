import { z } from 'zod';
import type { Entry } from '../entry';
import { aimEntries, type Coded, nameOf, type ResultItem, resultEntries, skipped } from '../records';
import { textOf } from './attachments';
import {
  attachment,
  concept,
  decimal,
  fields,
  list,
  period,
  type Quantity,
  quantity,
  reference,
  status,
  text,
  UNNAMED,
} from './datatypes';
import type { Reading, ResourceReader } from './reading';
import { OWN } from './systems';

const valued = {
  code: concept,
  valueQuantity: quantity,
  valueInteger: decimal,
  valueString: text,
  valueBoolean: z.boolean(),
  valueDateTime: text,
  valueCodeableConcept: concept,
  valueRange: fields({ low: quantity, high: quantity }),
  valueRatio: fields({ numerator: quantity, denominator: quantity }),
};
const timed = { effectiveDateTime: text, effectiveInstant: text, effectivePeriod: period, issued: text };
const component = fields(valued);
const observation = fields({
  ...valued,
  ...timed,
  status,
  component: list(component),
  specimen: reference,
  focus: list(reference),
});
const specimen = fields({ type: concept });
const report = fields({
  ...timed,
  code: concept,
  conclusion: text,
  conclusionCode: list(concept),
  presentedForm: list(attachment),
});
const context = z.enum(['fasting', 'before-meal', 'after-meal', 'bedtime']);

export const ownCodes = (coded: Coded | undefined, own: string): string[] =>
  (coded?.codings ?? []).flatMap(({ system, code }) => (system === own && code ? [code] : []));

export const readObservation: ResourceReader = (reading) => {
  const { item, time } = reading;
  const resource = observation.parse(reading.json);
  if (resource.focus?.length)
    return [skipped(item, 'The observation is of someone or something other than the patient.')];
  const from = time(
    resource.effectiveDateTime,
    resource.effectiveInstant,
    resource.effectivePeriod?.start,
    resource.effectivePeriod?.end,
  );
  const [kind] = ownCodes(resource.code, OWN.kind);
  if (kind === 'constraint' || kind === 'preference') {
    const avoids = ownCodes(resource.valueCodeableConcept, OWN.avoids);
    const [topic] = ownCodes(resource.valueCodeableConcept, OWN.topic);
    const code = resource.valueCodeableConcept ?? UNNAMED;
    return aimEntries({ ...item, kind, code, from, topic, ...(avoids.length > 0 && { avoids }) }, reading.context);
  }

  const shared = {
    from: from ?? time(resource.issued),
    specimen:
      nameOf(specimen.safeParse(reading.resolve(resource.specimen)?.json).data?.type) ?? resource.specimen?.display,
    context: context.safeParse(ownCodes(resource.code, OWN.context)[0]).data,
    corrects: resource.status === 'corrected' || resource.status === 'amended',
  };
  const entriesOf = (part: z.output<typeof component>, where: Reading['item']): Entry[] => {
    const value = valueOf(part);
    if (!value) return [skipped(where, `${nameOf(part.code) ?? 'The observation'} has no value that can be read.`)];
    return resultEntries({ ...where, ...shared, code: part.code ?? UNNAMED, ...value }, reading.context);
  };
  const seen = new Set<string>();
  const parts = (resource.component ?? []).flatMap((part, at) => {
    const code = part.code?.codings[0]?.code ?? String(at);
    const name = seen.has(code) ? `${code}.${at}` : code;
    seen.add(code);
    return entriesOf(part, { place: `${item.place}.component[${at}]`, ref: item.ref && `${item.ref}#${name}` });
  });
  return [...(parts.length === 0 || valueOf(resource) ? entriesOf(resource, item) : []), ...parts];
};

function valueOf(
  part: z.output<typeof component>,
): Pick<ResultItem, 'value' | 'unit' | 'unitText' | 'comparator'> | undefined {
  const { valueQuantity: amount, valueRange: range, valueRatio: ratio } = part;
  if (amount?.value !== undefined) {
    // Some senders code the unit in SNOMED CT.
    const code = /^\d{6}/.test(amount.code ?? '') ? undefined : amount.code;
    return { value: amount.value, unit: code ?? amount.unit, unitText: amount.unit, comparator: amount.comparator };
  }
  const words = ({ comparator, value = '?', unit = '' }: Quantity = {}) => `${comparator ?? ''}${value} ${unit}`.trim();
  const value =
    part.valueInteger ??
    part.valueString ??
    nameOf(part.valueCodeableConcept) ??
    part.valueDateTime ??
    part.valueBoolean?.toString() ??
    (range && `${words(range.low)} – ${words(range.high)}`) ??
    (ratio && `${words(ratio.numerator)}:${words(ratio.denominator)}`);
  return value === undefined ? undefined : { value };
}

/** A report's results are Observations of their own. What it adds is its conclusion, or failing that its text. */
export const readReport: ResourceReader = (reading) => {
  const resource = report.parse(reading.json);
  const conclusions = [resource.conclusion, ...(resource.conclusionCode ?? []).map(nameOf)].filter(Boolean);
  const value = conclusions.join('; ') || resource.presentedForm?.map((form) => textOf(form, reading)).find(Boolean);
  if (!value)
    return resource.presentedForm?.length ? [skipped(reading.item, 'The report’s attachment is not text.')] : [];
  const from = reading.time(resource.effectiveDateTime, resource.effectivePeriod?.start, resource.issued);
  return resultEntries({ ...reading.item, code: resource.code ?? UNNAMED, from, value }, reading.context);
};
