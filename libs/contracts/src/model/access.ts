export const KEY_ROLES = ['admin', 'clinician', 'service', 'subject', 'caregiver', 'auditor'] as const;

export type KeyRole = (typeof KEY_ROLES)[number];

/** The gateway's `permissions.yaml` says which roles hold each. */
export const PERMISSIONS = [
  'subjects:read',
  'subjects:write',
  'subjects:erase',
  'memory:read',
  'memory:write',
  'memory:forget',
  'memory:consolidate',
  'memory:export',
  'worklist:read',
  'worklist:write',
  'records:route',
  'consent:read',
  'consent:write',
  'emergency:open',
  'spaces:manage',
  'tasks:read',
  'tasks:manage',
  'cases:write',
  'knowledge:read',
  'settings:read',
  'settings:write',
  'keys:manage',
  'audit:read',
  'audit:subject',
  'tenants:manage',
] as const;

export type Permission = (typeof PERMISSIONS)[number];

/** What data is used for. A closed list, since the access log keeps nothing that a caller typed. */
export const PURPOSES = [
  'care',
  'self',
  'caregiving',
  'emergency',
  'operations',
  'payment',
  'research',
  'audit',
] as const;

export type Purpose = (typeof PURPOSES)[number];

export const CHANNELS = ['http', 'mcp', 'events', 'mllp', 'command'] as const;

export type Channel = (typeof CHANNELS)[number];

export const REFUSAL_REASONS = [
  'role',
  'scope',
  'reach',
  'grant',
  'consent',
  'subject',
  'purpose',
  'authority',
  'expired',
  'revoked',
  'limit',
] as const;

export type RefusalReason = (typeof REFUSAL_REASONS)[number];
