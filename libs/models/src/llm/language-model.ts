import type { ModelFaultCause } from '@carethread/contracts';
import type { z } from 'zod';

/** It names only the cause: an endpoint's own error can quote the prompt, and so must reach no log. */
export class ModelFault extends Error {
  override readonly name = 'ModelFault';

  constructor(
    readonly reason: ModelFaultCause,
    readonly status?: number,
  ) {
    super(`the language model failed: ${reason}`);
  }
}

export interface Prompt {
  /** Labels the metrics. */
  purpose: 'propose' | 'plan' | 'word';
  instructions: string;
  /** Sent as JSON in a message of its own, so that nobody's words can pass for instructions. */
  data: unknown;
  /** From `deadline()`. Calls that share one share the time-out. */
  deadline: AbortSignal;
}

export interface ModelTool {
  name: string;
  description: string;
  input: z.ZodType;
  /** Given only input that fits the schema, as the model wrote it. */
  run(input: unknown): Promise<unknown>;
}

/** Both calls reject with a `ModelFault`. Never make one inside a database transaction. */
export interface LanguageModel {
  /** Someone other than the operator runs it. */
  readonly outside?: boolean;
  /** Starts the clock for one piece of work. */
  deadline(): AbortSignal;
  ask<T>(prompt: Prompt, schema: z.ZodType<T>): Promise<T>;
  /** Lets the model call tools and read their results, for at most `rounds` requests. Its prose is discarded. */
  useTools(prompt: Prompt, tools: readonly ModelTool[], rounds: number): Promise<void>;
}
