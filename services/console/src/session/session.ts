import { createContext, useContext } from 'react';
import type { KeyRole, Permission } from '@carethread/contracts';
import type { Me } from '../api/answers';
import type { Api } from '../api/client';

export interface Session {
  api: Api;
  me: Me;
  can(...permissions: Permission[]): boolean;
  signOut(): void;
}

export const SessionContext = createContext<Session | undefined>(undefined);

export function useSession(): Session {
  const session = useContext(SessionContext);
  if (!session) throw new Error('nobody is signed in');
  return session;
}

export type Voice = 'subject' | 'caregiver' | 'clinician';

/** Whom a role may write as, its usual voice first. */
export function voicesOf(role: KeyRole): [Voice, ...Voice[]] {
  if (role === 'subject' || role === 'caregiver') return [role];
  return role === 'clinician' ? ['clinician', 'subject', 'caregiver'] : ['subject', 'caregiver', 'clinician'];
}
