// Consents, caregivers' grants and emergency access.
import { z } from 'zod';
import { CONSENT_PURPOSES, KEY_ROLES, SENSITIVITY_LABELS } from '../model';
import * as field from './fields';

export const CONSENT_LIMITS = { grants: 100, emergencyMinutes: 240 } as const;

const until = field.instant.optional();

export const consentBody = z
  .strictObject({
    purpose: z.enum(CONSENT_PURPOSES),
    decision: z.enum(['permit', 'deny']),
    withhold: field.labels.default([]).describe('The labels that a permit leaves out.'),
    until: until.describe('When a permit turns into a denial.'),
  })
  .refine((body) => body.decision === 'permit' || (body.withhold.length === 0 && !body.until), {
    path: ['decision'],
    error: 'a denial covers everything until it is changed: to leave out some labels, give "permit" with `withhold`',
  })
  .refine((body) => body.purpose !== 'outside-llm' || body.withhold.length === 0, {
    path: ['withhold'],
    error: 'consent to an outside language model covers the whole record, or none of it',
  });

export const caregiverGrantBody = z.strictObject({
  principal: z.uuid().describe("A caregiver key's id, or the `principal` that GET /v1/me gives a token's bearer."),
  access: z.enum(['read', 'write']).default('read').describe('`write` includes reading.'),
  labels: field.labels.default([]).describe('What it opens besides all that has no label.'),
  until,
});

export const emergencyBody = z.strictObject({
  reason: z.string().trim().min(1).max(500).describe('Shown to the subject, and kept out of the access log.'),
  minutes: z.int().min(1).max(CONSENT_LIMITS.emergencyMinutes).default(60),
});

export const consentSettings = z.strictObject({
  optIn: z.boolean().describe('When true, a purpose that a subject has not decided on is denied.'),
});

const instant = z.iso.datetime();
const labels = z.array(z.enum(SENSITIVITY_LABELS));
const permit = z.looseObject({
  id: z.uuid(),
  at: instant,
  by: z.object({ principal: z.string().optional(), role: z.enum(KEY_ROLES) }),
  until: instant.optional(),
});
const revocable = permit.extend({ principal: z.uuid(), revokedAt: instant.optional(), inForce: z.boolean() });

export const consent = permit.extend({
  purpose: z.enum(CONSENT_PURPOSES),
  decision: z.enum(['permit', 'deny']),
  withhold: labels,
});

export const caregiverGrant = revocable.extend({ access: z.enum(['read', 'write']), labels });

export const emergencyAccess = revocable.extend({ reason: z.string().optional() });

export const clearanceAnswer = z.object({ sees: z.enum(['all', 'part', 'nothing']) });

export type ConsentBody = z.infer<typeof consentBody>;
export type CaregiverGrantBody = z.infer<typeof caregiverGrantBody>;
export type EmergencyBody = z.infer<typeof emergencyBody>;
export type ConsentSettings = z.infer<typeof consentSettings>;
