// What the readers of other memory engines' exports share.
import { z } from 'zod';
import type { Instant } from '@carethread/contracts';
import type { SkippedEntry } from '../entry';
import { jsonValues, parsed } from '../fhir/json-values';
import { type ReadContext, type Source, UnreadableFileError } from '../reader';
import { instantOf } from '../records';

const MAX_BYTES = 32 * 2 ** 20;

/** JSON behind a code fence or a comment counts, and is then refused: as plain text it would pass for a clinic's note. */
export const isJson = (text: string): boolean =>
  /^[[{]/.test(text.trimStart().replace(/^(?:(?:```|\/\/|#)[^\n]*\n\s*){1,10}/, ''));

/** The objects of the file: itself, those of a list, or one to a line. */
export async function documentsIn(source: Source): Promise<unknown[]> {
  if (source.size > MAX_BYTES)
    throw new UnreadableFileError('An export of another memory engine may be at most 32 MB. Export it in pages.');
  const documents: unknown[] = [];
  for await (const values of jsonValues(source)) {
    for (const value of values) {
      const json = parsed(value);
      // A list that is the whole file has been given item by item already.
      if (!Array.isArray(json)) documents.push(json);
      else if (value.index !== undefined) for (const item of json) documents.push(item);
    }
  }
  return documents;
}

const snakeCase = (key: string) => key.replace(/(?<=[a-z])[A-Z]/g, '_$&').toLowerCase();

function normalised(json: unknown): unknown {
  if (typeof json !== 'object' || json === null || Array.isArray(json)) return json;
  return Object.fromEntries(Object.entries(json).map(([key, value]) => [snakeCase(key), value ?? undefined]));
}

/** An object whose keys may be in snake or camel case, and whose nulls are as good as absent. */
export const fields = <Shape extends z.ZodRawShape>(shape: Shape) => z.preprocess(normalised, z.object(shape));

export const label = z.union([z.string().normalize(), z.number().transform(String)]);

export const amount = z
  .union([
    z.number(),
    z
      .string()
      .regex(/^\d+(\.\d+)?$/)
      .transform(Number),
  ])
  .pipe(z.number().min(0));

/** Written, or in seconds or milliseconds since 1970. */
export const time = ({ timeZone }: ReadContext) =>
  z
    .union([z.string(), z.number().min(1e8).max(1e13)])
    .transform((value, check): Instant | undefined => {
      if (value === '') return undefined;
      if (typeof value === 'number') return new Date(value < 1e11 ? value * 1000 : value).toISOString();
      const instant = instantOf(value, timeZone);
      if (!instant) check.addIssue('is not an ISO 8601 time');
      return instant;
    })
    .optional();

export function unreadable(place: string, { issues: [issue] }: z.ZodError): SkippedEntry {
  return { type: 'skipped', place, reason: `${issue?.path.join('.') || 'The item'}: ${issue?.message}` };
}

/** Tags as entities, within the limits that a caller's have. */
export const tags = z
  .array(z.string())
  .transform((all) => all.filter((tag) => tag.length <= 200).slice(0, 100))
  .optional();
