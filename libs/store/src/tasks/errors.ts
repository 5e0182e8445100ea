import { NoSuchSubjectError } from '../errors';

/** The task never existed in this tenant, or has been deleted. Events that name it are dropped, as a subject's are. */
export class NoSuchTaskError extends NoSuchSubjectError {}

export class InvalidTaskError extends Error {}

/** What is stored rules the change out. */
export class TaskConflictError extends Error {}
