import { z } from 'zod';
import { CHANNELS, KEY_ROLES, PERMISSIONS, PURPOSES, REFUSAL_REASONS } from '../model';
import * as field from './fields';

export const PURPOSE_HEADER = 'carethread-purpose';

const role = z.enum(KEY_ROLES);
const permissions = z.array(z.enum(PERMISSIONS));
const flag = z.enum(['true', 'false']).transform((value) => value === 'true');

export const tenantBody = z.strictObject({ name: field.callerId });

export const keyBody = z
  .strictObject({
    role,
    name: field.callerId.optional().describe('Shown in lists and beside its log entries. It is not encrypted.'),
    subjects: z.array(field.callerId).min(1).max(1000).optional().describe('The only subjects that it may reach.'),
    scopes: permissions.min(1).max(100).optional().describe('The only permissions of its role that it may use.'),
    expiresAt: field.instant.optional(),
  })
  .refine(({ role, subjects }) => role !== 'admin' || !subjects, {
    path: ['subjects'],
    error: 'an admin key cannot be limited',
  })
  .refine(({ role, subjects }) => role !== 'subject' || subjects, {
    path: ['subjects'],
    error: "a subject's key must name its subject",
  });

export const apiKey = z.object({
  id: z.uuid(),
  role,
  name: z.string().optional(),
  subjects: z.array(z.string()).optional(),
  scopes: permissions.optional(),
  status: z.enum(['active', 'expired', 'revoked']),
  createdAt: z.iso.datetime(),
  createdBy: z.uuid().optional().describe('The principal that issued it.'),
  expiresAt: z.iso.datetime().optional(),
  revokedAt: z.iso.datetime().optional(),
});

export const tenantLimits = z.strictObject({
  requestsPerMinute: z.int().min(1).max(1e9).describe('For all of its callers together.'),
  personRequestsPerMinute: z.int().min(1).max(1e9).describe('For each subject or caregiver who calls.'),
  jsonBytes: z.int().min(1024).max(field.LIMITS.jsonBytes),
  jsonDepth: z.int().min(4).max(field.LIMITS.jsonDepth),
  fileBytes: z
    .int()
    .min(1024)
    .max(4 * 2 ** 30),
});

export const limitOverrides = tenantLimits.partial();

export const tenant = z.object({ id: z.uuid(), name: z.string(), createdAt: z.iso.datetime(), limits: tenantLimits });

export const me = z.object({
  principal: z.uuid(),
  tenantId: z.uuid(),
  role,
  name: z.string().optional(),
  subjects: z.array(z.string()).optional(),
  permissions,
  purpose: z.enum(PURPOSES),
  expiresAt: z.iso.datetime().optional(),
  limits: tenantLimits,
});

export const accessEntry = z.object({
  seq: z.int(),
  at: z.iso.datetime(),
  principal: z.uuid().optional(),
  principalName: z.string().optional(),
  role: role.optional(),
  channel: z.enum(CHANNELS),
  action: z.enum(['read', 'change']),
  operation: z.string().describe("A route's pattern, or a type of event or message."),
  subjectId: z.uuid().optional().describe("Carethread's own id, which outlives an erasure."),
  subject: z.string().optional().describe('Your id, while the subject exists.'),
  space: z.string().optional().describe('In place of `subject`, for a route of a space that names no subject.'),
  task: z.string().optional().describe('In place of `subject`, for a route of a task.'),
  purpose: z.enum(PURPOSES).optional(),
  emergency: z.boolean(),
  outcome: z.enum(['allowed', 'refused', 'failed']),
  reason: z.enum(REFUSAL_REASONS).optional(),
  status: z.int().optional(),
  hash: z.string(),
});

export const subjectAccessQuery = field.pageQuery.extend({
  principal: z.uuid().optional(),
  action: accessEntry.shape.action.optional(),
  outcome: accessEntry.shape.outcome.optional(),
  purpose: z.enum(PURPOSES).optional(),
  emergency: flag.optional(),
  from: field.instant.optional(),
  to: field.instant.optional(),
});

export const accessQuery = subjectAccessQuery.extend({
  subject: field.callerId.optional(),
  subjectId: z.uuid().optional(),
});

export const chainHead = z.string().regex(/^[1-9]\d{0,14}:[0-9a-f]{32}$/, 'must be the `head` of an earlier check');

export const verificationQuery = z.strictObject({
  head: chainHead.optional().describe('A head that you kept. The log must still hold it.'),
});

export const verification = z.object({
  valid: z.boolean(),
  entries: z.int().describe('How many were found sound.'),
  head: z.string().optional().describe('Keep this outside the database, and give it to the next check.'),
  fault: z.object({ seq: z.int(), detail: z.string() }).optional(),
});

export type TenantBody = z.infer<typeof tenantBody>;
export type KeyBody = z.infer<typeof keyBody>;
export type ApiKey = z.infer<typeof apiKey>;
export type TenantLimits = z.infer<typeof tenantLimits>;
export type LimitOverrides = z.infer<typeof limitOverrides>;
export type AccessEntry = z.infer<typeof accessEntry>;
export type AccessQuery = z.infer<typeof accessQuery>;
export type VerificationQuery = z.infer<typeof verificationQuery>;
export type Verification = z.infer<typeof verification>;
