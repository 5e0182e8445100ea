import type { Lexicon, RuleBook } from '@carethread/clinical';
import type { Instant, ReadSeries, Recall, Subject } from '@carethread/contracts';
import type { KnowledgeIndex } from '@carethread/knowledge';
import type { MemorySet } from '@carethread/memory';
import type { z } from 'zod';
import type { Line, Voice } from '../compose';

/** All that a tool may read about one subject. */
export interface ToolContext {
  subject: Subject;
  /** The present: nothing that happened later is used. */
  at: Instant;
  memories: MemorySet;
  /** For a restricted caller: all of them, for cautions that name nothing. */
  wholeMemories?: MemorySet;
  lexicon: Lexicon;
  series: ReadSeries;
  rules?: RuleBook;
  knowledge?: KnowledgeIndex;
  voice: Voice;
  /** What was recalled for the message being answered. Absent when a tool is called on its own. */
  recalled?: Recall;
}

export interface ToolResult {
  /** False when memory does not hold the answer; `lines` may then say what is missing. */
  found: boolean;
  /** With `found` false: the tool has ruled it out, so no refinement is tried. */
  settled?: boolean;
  lines: Line[];
  /** Memories that bear on the answer, shown after every step's `lines` if there is room. */
  background?: Line[];
  /** The same result for a program. */
  data?: unknown;
}

export interface Tool {
  name: string;
  description: string;
  input: z.ZodType;
  /** Throws a `ZodError` if the input does not fit the schema. */
  run(input: unknown, context: ToolContext): Promise<ToolResult>;
}

export function defineTool<Schema extends z.ZodType>(tool: {
  name: string;
  description: string;
  input: Schema;
  run(input: z.output<Schema>, context: ToolContext): ToolResult | Promise<ToolResult>;
}): Tool {
  return { ...tool, run: async (input, context) => tool.run(tool.input.parse(input), context) };
}
