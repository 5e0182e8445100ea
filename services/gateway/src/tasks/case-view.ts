// A case as one caller may see it.
import { RESEARCH_NOTICE } from '@carethread/contracts';
import type { TaskCase } from '@carethread/contracts';
import { mayLearnFrom, maySee } from '@carethread/store';
import type { Caller, Holder, StoredCase, TaskScope } from '@carethread/store';
import { readerOf } from '../consent/reader';

/** A key that is limited to some subjects reaches no case but theirs. */
export const reaches = ({ subjects }: Caller, { subject }: Pick<Holder, 'subject'>): boolean =>
  !subjects || (subject !== undefined && subjects.includes(subject));

/** A case is research data, whatever else the caller wants it for. */
export const isOpenTo = (caller: Caller, holder: Holder): boolean =>
  reaches(caller, holder) && mayLearnFrom(holder) && maySee(holder, readerOf(caller));

export interface CaseView {
  cases: TaskCase[];
  /** The subjects whose cases are shown, as evidence too, for the access log. */
  subjects: string[];
}

function statusOf({ admitted, step, verdict }: StoredCase): TaskCase['status'] {
  if (!admitted) return step === 'refused' ? 'refused' : 'pending';
  return verdict ? 'verified' : 'answered';
}

function shown(found: StoredCase, others: Map<string, StoredCase>): TaskCase {
  const { id, name, holder, admitted, receivedAt, answer, verdict, refusal, content } = found;
  const frame = { id: name, status: statusOf(found), subject: holder.subject, receivedAt };
  if (!admitted) return { ...frame, detail: refusal?.detail };
  const similar = (answer?.similar ?? []).flatMap(({ id, similarity }) => {
    const other = others.get(id);
    return other?.verdict ? { id: other.name, outcome: other.verdict.outcome, similarity } : [];
  });
  return {
    ...frame,
    memoryId: holder.subject === undefined ? undefined : id,
    ...(answer && {
      answer: answer.answer,
      confidence: answer.confidence,
      evidence: { ...answer.evidence, similar },
      notice: RESEARCH_NOTICE,
    }),
    ...verdict,
    content,
  };
}

/** Similar cases are joined in now, so that none shows that has since been erased, or that the caller may not see. */
export async function viewOf({ cases }: TaskScope, caller: Caller, found: StoredCase[]): Promise<CaseView> {
  const open = found.filter(({ holder }) => isOpenTo(caller, holder));
  const ids = new Set(open.flatMap(({ answer }) => answer?.similar?.map(({ id }) => id) ?? []));
  const others = (await cases.among([...ids])).filter(({ holder }) => isOpenTo(caller, holder));
  const byId = new Map(others.map((other) => [other.id, other]));
  return {
    cases: found.map((one) => (open.includes(one) ? shown(one, byId) : { id: one.name, status: 'withheld' })),
    subjects: [...new Set([...open, ...others].flatMap(({ holder }) => holder.subject ?? []))],
  };
}
