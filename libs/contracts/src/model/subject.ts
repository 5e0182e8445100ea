/** ISO 8601 in UTC with milliseconds, as `Date#toISOString` writes it, so that instants compare as strings. */
export type Instant = string;

export type Language = 'en' | 'zh';

export const languageOf = (locale: string): Language => (locale.toLowerCase().startsWith('zh') ? 'zh' : 'en');

export const SPEAKER_ROLES = ['subject', 'assistant', 'caregiver', 'clinician', 'other'] as const;

export interface Speaker {
  role: (typeof SPEAKER_ROLES)[number];
  name?: string;
}

export const SUBJECT_STATUSES = ['active', 'inactive', 'transferred', 'deceased'] as const;

/** A person, or an agent, whose memory is kept. */
export interface Subject {
  id: string;
  kind: 'person' | 'agent';
  timeZone: string;
  locale: string;
  identifiers?: { authority: string; value: string }[];
  birthDate?: string;
  sex?: 'female' | 'male' | 'other' | 'unknown';
  groups?: string[];
  /** Active when absent. */
  status?: (typeof SUBJECT_STATUSES)[number];
  /** When the status last changed. */
  statusSince?: Instant;
}

export const isActive = ({ status = 'active' }: Pick<Subject, 'status'>): boolean => status === 'active';
