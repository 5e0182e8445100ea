import type { Citation, Language, Reply, Urgency } from '@carethread/contracts';
import { type Line, paragraph } from './line';

/** What one part adds to a reply. */
export interface Section {
  lines: Line[];
  /** The first section that sets it decides the reply's kind. */
  kind?: Reply['kind'];
  draft?: Reply['draft'];
  /** No later part is asked: a refusal, a draft or an emergency stands alone. */
  final?: boolean;
  /** Read before the earlier sections, unless the message was urgent. */
  leads?: boolean;
  /** A remark in passing, which an acknowledgement may go before. */
  aside?: boolean;
}

const sentenceCase = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export function compose(sections: readonly Section[], urgency: Urgency, language: Language): Reply {
  const leading = urgency === 'none' ? sections.filter(({ leads }) => leads) : [];
  const lines = [...new Set([...leading, ...sections])].flatMap((section) => section.lines);
  const citations = new Map<string, Citation>(
    lines.flatMap((line) => line.citations.map((cited) => [cited.id, cited])),
  );
  const draft = sections.find((section) => section.draft)?.draft;
  return {
    text: paragraph([...new Set(lines.map(({ text }) => sentenceCase(text)))], language),
    kind: sections.find((section) => section.kind)?.kind ?? 'acknowledgement',
    urgency,
    ...(draft && { draft }),
    citations: [...citations.values()],
  };
}
