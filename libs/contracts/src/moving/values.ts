// An export is checked and stored as it is, so none of these schemas transforms or defaults anything.
import { z } from 'zod';

/** Stored instants compare as strings, so only their one spelling will do. */
export const instant = z.iso
  .datetime({ precision: 3, error: 'must be an instant in UTC with milliseconds, such as 2025-03-01T09:00:00.000Z' })
  .refine((value) => value >= '0001', 'must be in the year 1 or later');

/** For a column in clear, which can hold neither a NUL nor an index entry of any length. */
export const name = z
  .string()
  .max(600)
  .refine((value) => !/[\0\p{Cs}]/u.test(value), 'must be well-formed text with no NUL');

/** PostgreSQL would take another case for the same id, and memory would not. */
export const uuid = z.uuid().lowercase();
export const strings = z.array(z.string());
export const count = z.int32().min(0);
export const digest = z.string().regex(/^[0-9a-f]{0,64}$/, 'must be a digest in hexadecimal');
export const quantity = z.looseObject({ value: z.number(), unit: z.string() });
