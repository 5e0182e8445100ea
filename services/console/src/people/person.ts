import { createContext, useContext } from 'react';
import type { Subject } from '@carethread/contracts';

export interface Person {
  subject: Subject;
  /** The start of its routes. */
  path: string;
  /** Consent leaves nothing out for this caller. */
  isWhole: boolean;
}

export const PersonContext = createContext<Person | undefined>(undefined);

export function usePerson(): Person {
  const person = useContext(PersonContext);
  if (!person) throw new Error("this belongs in a person's record");
  return person;
}
