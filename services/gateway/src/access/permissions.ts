import { parse } from 'yaml';
import { z } from 'zod';
import { KEY_ROLES, PERMISSIONS } from '@carethread/contracts';
import table from './permissions.yaml?raw';

const traits = z.strictObject({
  roles: z.array(z.enum(KEY_ROLES)),
  health: z.boolean().default(false),
  changes: z.boolean().default(false),
  consented: z.boolean().default(false),
  reach: z.enum(['subject', 'tenant', 'installation']).default('subject'),
});

export const TRAITS = z.record(z.enum(PERMISSIONS), traits).parse(parse(table));
