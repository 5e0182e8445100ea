import type { ToolContext } from '../tool';
import { clinicalOnRecord } from './clinical';
import type { Influence } from './influence';
import { personalOnRecord } from './personal';
import type { Domain } from './tables';
import { sayOf } from './wording';

/** The limits set by what a restricted caller may not see. A plan keeps to them, and they carry no name, source or note. */
export function withheldInfluences(domain: Domain, context: ToolContext): Influence[] {
  const { memories, wholeMemories } = context;
  if (!wholeMemories) return [];
  const whole = { ...context, memories: wholeMemories };
  const label = sayOf(context)('withheld');
  return [...clinicalOnRecord(domain, whole), ...personalOnRecord(domain, whole)]
    .filter(({ source }) => source && !memories.get(source.id))
    .map(({ avoid, only, effort, minutes, stop }) => ({ label, withheld: true, avoid, only, effort, minutes, stop }));
}
