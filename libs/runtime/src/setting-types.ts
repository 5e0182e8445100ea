import { z } from 'zod';
import { isDuration } from '@carethread/contracts';

export const count = z.coerce.number().int().min(1);
export const list = z.string().transform((value) => value.split(',').map((part) => part.trim()));
export const duration = z.string().refine(isDuration, 'must be an ISO 8601 duration, such as PT4H');
export const secret = z.string().regex(/^[!-~]+$/, 'must be printable ASCII without spaces');
