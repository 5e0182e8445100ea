import { parse } from 'yaml';
import { z } from 'zod';
import text from './vendors.yaml?raw';
import { folded } from './vocabulary';

const vendor = z.strictObject({
  format: z.string(),
  marks: z.string().transform((pattern) => new RegExp(pattern)),
  units: z.record(z.string(), z.string()).default({}),
  // A Dexcom's range, which also holds for any meter that reads further.
  bounds: z.tuple([z.number(), z.number()]).default([40, 400]),
  codes: z.object({ low: z.array(z.number()), high: z.array(z.number()) }).optional(),
  oneValueARow: z.boolean().default(false),
  ragged: z.boolean().default(false),
});
export type Vendor = z.infer<typeof vendor>;

const VENDORS = z.array(vendor).parse(parse(text));
const ANY_TABLE = vendor.parse({ format: 'table', marks: '' });
const MAX_MARKED_CHARS = 1000;

export function vendorOf(titlesAndHeader: readonly string[]): Vendor {
  const words = folded(titlesAndHeader.join('').slice(0, MAX_MARKED_CHARS));
  return VENDORS.find(({ marks }) => marks.test(words)) ?? ANY_TABLE;
}
