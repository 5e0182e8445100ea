import { conflictsAt } from '@carethread/memory';
import { line, type Line } from '../../compose';
import type { ToolContext } from '../tool';
import type { Course } from './selection';

/** Where a record still says otherwise than the subject, whose word the rest of the answer goes by. */
export const conflictLines = (courses: Course[], { voice, at }: ToolContext): Line[] =>
  conflictsAt(courses, at).map((course) => {
    const { about, recorded } = course.conflict;
    return line(voice.say(`medication.conflict.${about}`, { recorded: voice.inline(recorded) }), course);
  });
