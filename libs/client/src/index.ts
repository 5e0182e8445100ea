export { Carethread } from './carethread';
export { CarethreadError, type ErrorCode } from './errors';
export type { SubjectClient } from './subject-client';
export type { TaskClient } from './task-client';
export type * from './types';
