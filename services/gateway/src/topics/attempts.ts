import { setTimeout as sleep } from 'node:timers/promises';
import { HttpException } from '@nestjs/common';
import { NoSuchSubjectError } from '@carethread/store';
import { problemOf } from '../http/problem.filter';

const RETRY_DELAYS_MS = [100, 400];
/** The database is down, or the services are behind, or a queue is full. None is the event's fault. */
const PASSING = [429, 503, 504];

export type Problem = ReturnType<typeof problemOf>;

/** The result, or why the event is refused. An unexplained failure is tried three times. It throws if waiting will help. */
export async function attempt<T>(
  run: () => Promise<T>,
  stopping: AbortSignal,
): Promise<{ done: T } | { problem: Problem }> {
  for (let failures = 0; ; failures++) {
    try {
      return { done: await run() };
    } catch (error) {
      stopping.throwIfAborted();
      const problem = problemOf(error);
      if (PASSING.includes(problem.status)) throw error;
      if (error instanceof NoSuchSubjectError)
        return { problem: { ...problem, detail: 'there is no such subject: send its enrolment first' } };
      const delay = RETRY_DELAYS_MS[failures];
      if (problem.status < 500 || error instanceof HttpException || delay === undefined) return { problem };
      await sleep(delay);
    }
  }
}
