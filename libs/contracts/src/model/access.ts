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
  'knowledge:read',
  'settings:read',
  'settings:write',
  'keys:manage',
  'audit:read',
  'tenants:manage',
] as const;

export type Permission = (typeof PERMISSIONS)[number];
