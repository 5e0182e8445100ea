// FHIR's data types, read leniently: a field of the wrong shape is absent, and its item is judged without it.
import { z } from 'zod';
import type { Coded } from '../records';

type Optional<Shape extends z.ZodRawShape> = { [Name in keyof Shape]?: z.output<Shape[Name]> };

export function fields<Shape extends z.ZodRawShape>(shape: Shape): z.ZodType<Optional<Shape>> {
  const optional = Object.entries(shape).map(([name, type]) => [name, z.optional(type).catch(undefined)]);
  return z.object(Object.fromEntries(optional)) as z.ZodType as z.ZodType<Optional<Shape>>;
}

/** Also takes a lone value, as earlier FHIR versions and converters from XML write it. */
export const list = <Type extends z.ZodType>(type: Type) =>
  z.preprocess(
    (value) => (Array.isArray(value) ? value : [value]),
    z.array(type.optional().catch(undefined)).transform((items) => items.filter((item) => item !== undefined)),
  );

export const text = z.union([z.string(), z.number().transform(String)]);
export const decimal = z.union([
  z.number(),
  z
    .string()
    .regex(/^-?\d{1,15}(?:\.\d{1,15})?$/)
    .transform(Number),
]);
export const coding = fields({ system: text, code: text, display: text });

export const concept = z.union([
  z.string().transform((code): Coded => ({ codings: [{ code }] })),
  fields({ text, coding: list(coding) }).transform(({ text, coding = [] }): Coded => ({ text, codings: coding })),
]);

export const identifier = fields({
  system: text,
  value: text,
  use: text,
  type: concept,
  assigner: fields({ display: text }),
});
export const reference = fields({ reference: text, display: text, identifier });
export const period = fields({ start: text, end: text });
export const quantity = fields({
  value: z.union([z.number(), z.string()]),
  comparator: z.enum(['<', '<=', '>', '>=']),
  unit: text,
  code: text,
  system: text,
});
export const attachment = fields({ contentType: text, data: text, url: text });

export type Reference = z.output<typeof reference>;
export type Quantity = z.output<typeof quantity>;
export type Attachment = z.output<typeof attachment>;

export const UNNAMED: Coded = { codings: [] };

/** A status, whether it is written as a code, as a concept or only in words. */
export const status = concept.transform(({ text, codings }) => {
  const own = codings.find(({ code }) => /^[a-z-]+$/i.test(code ?? ''));
  return (own?.code ?? codings[0]?.display ?? text ?? '').trim().toLowerCase().replaceAll(' ', '-');
});

/** What every resource is asked before it is read as its type. */
export const envelope = fields({
  resourceType: z.string(),
  id: text,
  meta: fields({ versionId: decimal, lastUpdated: text }),
  identifier: list(identifier),
  contained: z.array(z.unknown()),
  modifierExtension: list(fields({ url: text })),
  subject: reference,
  patient: reference,
  participant: list(fields({ actor: reference })),
  status,
  docStatus: status,
  lifecycleStatus: status,
  verificationStatus: status,
});
export type Envelope = z.output<typeof envelope>;
