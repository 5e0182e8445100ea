import { parse } from 'yaml';
import { z } from 'zod';
import { KEY_ROLES, PURPOSES } from '@carethread/contracts';
import table from './roles.yaml?raw';

const role = z.strictObject({
  purposes: z.tuple([z.enum(PURPOSES)], z.enum(PURPOSES)),
  voices: z.tuple([z.string()], z.string()).optional(),
});

export const ROLES = z.record(z.enum(KEY_ROLES), role).parse(parse(table));
