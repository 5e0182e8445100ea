import type { ReactNode } from 'react';
import type { Urgency } from '@carethread/contracts';
import { ApiError } from '../api/client';
import { useWords } from '../wording/language';
import { fill } from '../wording/phrases';

export type Tone = 'plain' | 'good' | 'info' | 'warning' | 'danger';

export function Notice({ tone = 'info', children }: { tone?: Tone; children: ReactNode }) {
  return (
    <div className={`notice ${tone}`} role={tone === 'danger' ? 'alert' : 'status'}>
      {children}
    </div>
  );
}

export function Failure({ error }: { error: Error | null }) {
  const { failure } = useWords();
  if (!error) return null;
  const status = error instanceof ApiError ? error.status : undefined;
  return (
    <Notice tone="danger">
      {status === 0 ? failure.unreachable : error.message || fill(failure.status, { status: status ?? '' })}
    </Notice>
  );
}

export const Badge = ({ tone = 'plain', children }: { tone?: Tone; children: ReactNode }) => (
  <span className={`badge ${tone}`}>{children}</span>
);

const URGENCY_TONES = { routine: 'info', urgent: 'warning', emergency: 'danger' } as const;

export function UrgencyBadge({ urgency = 'none' }: { urgency?: Urgency }) {
  const words = useWords();
  return urgency === 'none' ? null : <Badge tone={URGENCY_TONES[urgency]}>{words.urgency[urgency]}</Badge>;
}
