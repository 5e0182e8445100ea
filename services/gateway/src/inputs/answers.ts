import { NotFoundException } from '@nestjs/common';
import type { InputKind, Outcome } from '@carethread/contracts';
import { badRequestOf } from '../http/validation';

const ANSWERS: Record<InputKind, (outcome: Outcome) => unknown> = {
  message: ({ sourceIds, reply, context, induction, notifications, receipt, warnings }) => ({
    id: sourceIds?.[0],
    reply,
    context: context && { id: context.id, text: context.text, items: context.items, intentions: context.intentions },
    induction: induction?.[0],
    notifications,
    receipt,
    warnings,
  }),
  memories: ({ sourceIds = [], repeated = [], induction = [], warnings }) => {
    const decisions = induction.values();
    const repeats = new Set(repeated);
    return {
      items: sourceIds.map((id, index) => ({ id, induction: repeats.has(index) ? undefined : decisions.next().value })),
      warnings,
    };
  },
  observations: ({ accepted, duplicates, warnings }) => ({ accepted, duplicates, warnings }),
  correction: ({ correction, warnings }) => {
    if (correction?.status === 'unknown') throw new NotFoundException('the subject has no such reading');
    return { ...correction, warnings };
  },
  event: ({ notifications = [], warnings }) => ({ total: notifications.length, items: notifications, warnings }),
  amendment: ({ induction = [], receipt }) => ({ induction: induction.flat(), receipt }),
  consolidation: ({ window }) => window,
  tool: ({ tool, warnings }) => {
    if (tool && 'faults' in tool) throw badRequestOf(tool.faults);
    return { ...tool, warnings };
  },
  enrolment: () => ({}),
  departure: () => ({}),
  import: () => ({}),
  trigger: ({ trigger }) => trigger,
  snooze: ({ trigger }) => trigger,
};

/** The body that a settled write answers with. */
export const answerOf = (kind: InputKind, outcome: Outcome): unknown => ANSWERS[kind](outcome);
