import type { Subject, Work } from '@carethread/contracts';
import type { Store, SubjectName } from '@carethread/store';
import type { Write } from './write';

/** The input that brings a subject's triggers into line with those of its groups. */
export const ENROLMENT: Work = { request: { kind: 'enrolment', backfill: false }, outcome: {} };

/** Creates the subject or replaces its settings. Returns the write that its groups or its status then call for, if any. */
export async function enrol(store: Store, name: SubjectName, subject: Subject): Promise<Write | undefined> {
  await store.subjects.put(name.tenantId, subject);
  const active = await store.read(name, ({ whole }) => whole.triggers.list('active'));
  const resumes = subject.status === 'active' && active.length > 0;
  return resumes || subject.groups?.length || active.some(({ copyOf }) => copyOf)
    ? { work: () => ENROLMENT }
    : undefined;
}
