import type { Requester } from '@carethread/contracts';
import type { Caller } from '@carethread/store';

/** Put on a subject's address, it makes the store show only what the caller may see. */
export const readerOf = ({ principal, role, purpose }: Caller): Requester => ({ principal, role, purpose });
