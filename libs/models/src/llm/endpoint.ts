import type { LanguageModelUsage, ToolSet } from 'ai';
import type { z } from 'zod';
import { log, metrics } from '@carethread/telemetry';
import { portableSchema } from './json-schema';
import { type LanguageModel, ModelFault, type ModelTool, type Prompt } from './language-model';

export interface EndpointOptions {
  /** What comes before `/chat/completions`. */
  baseUrl: string;
  model: string;
  apiKey?: string;
  timeoutMs: number;
  /** For each response. */
  maxTokens: number;
  outside?: boolean;
  /** A call beyond this many fails at once, so that a slow endpoint cannot tie up every handler. */
  concurrency?: number;
}

async function connect({ baseUrl, model, apiKey }: EndpointOptions) {
  const [sdk, { createOpenAICompatible }] = await Promise.all([import('ai'), import('@ai-sdk/openai-compatible')]);
  // The SDK's warnings go to the console, outside the log's rules on text.
  globalThis.AI_SDK_LOG_WARNINGS = false;
  const provider = createOpenAICompatible({
    name: 'endpoint',
    baseURL: baseUrl,
    apiKey,
    supportsStructuredOutputs: true,
    // Health text goes to the configured address and to no other.
    fetch: (url, init) => fetch(url, { ...init, redirect: 'error' }),
  });
  return { sdk, model: provider.chatModel(model) };
}

type Connection = Awaited<ReturnType<typeof connect>>;

function faultOf(error: unknown, deadline: AbortSignal, { APICallError }: Connection['sdk']): ModelFault {
  if (deadline.aborted) return new ModelFault('timeout');
  if (!APICallError.isInstance(error)) return new ModelFault(isTransportError(error) ? 'unavailable' : 'malformed');
  const status = error.statusCode;
  return new ModelFault(status === 429 ? 'rate-limited' : status === 200 ? 'malformed' : 'unavailable', status);
}

const isTransportError = (error: unknown) => error instanceof TypeError && error.cause !== undefined;

/** A model behind any server that speaks OpenAI's chat completions. The SDK is loaded at the first call. */
export class Endpoint implements LanguageModel {
  private connection?: Promise<Connection>;
  private open = 0;

  constructor(private readonly options: EndpointOptions) {}

  get outside(): boolean {
    return this.options.outside ?? false;
  }

  deadline(): AbortSignal {
    return AbortSignal.timeout(this.options.timeoutMs);
  }

  ask<T>(prompt: Prompt, schema: z.ZodType<T>): Promise<T> {
    return this.call(prompt, async ({ sdk, model }) => {
      const { output } = await sdk.generateText({
        ...this.settingsFor(prompt),
        model,
        output: sdk.Output.object({ schema: sdk.jsonSchema(portableSchema(schema, 'output')) }),
      });
      return schema.parse(output);
    });
  }

  useTools(prompt: Prompt, tools: readonly ModelTool[], rounds: number): Promise<void> {
    return this.call(prompt, async ({ sdk, model }) => {
      const offered: ToolSet = {};
      for (const { name, description, input, run } of tools) {
        const inputSchema = sdk.jsonSchema(portableSchema(input, 'input'), {
          // A misfit goes back to the model as the call's result, so that it can try again.
          validate(value) {
            const { error } = input.safeParse(value);
            return error ? { success: false, error } : { success: true, value };
          },
        });
        offered[name] = sdk.tool({ description, inputSchema, execute: (value) => run(value) });
      }
      await sdk.generateText({ ...this.settingsFor(prompt), model, tools: offered, stopWhen: sdk.stepCountIs(rounds) });
    });
  }

  private settingsFor({ purpose, instructions, data, deadline }: Prompt) {
    return {
      system: instructions,
      prompt: JSON.stringify(data),
      abortSignal: deadline,
      temperature: 0,
      maxOutputTokens: this.options.maxTokens,
      // Someone is waiting, and the composer's answer is ready.
      maxRetries: 0,
      onStepFinish({ usage }: { usage: LanguageModelUsage }) {
        metrics.modelTokens.inc({ purpose, direction: 'input' }, Math.max(0, usage.inputTokens ?? 0));
        metrics.modelTokens.inc({ purpose, direction: 'output' }, Math.max(0, usage.outputTokens ?? 0));
      },
    };
  }

  private async call<T>({ purpose, deadline }: Prompt, work: (connection: Connection) => Promise<T>): Promise<T> {
    const connection = await (this.connection ??= connect(this.options));
    if (this.open >= (this.options.concurrency ?? Infinity)) {
      metrics.modelCalls.inc({ purpose, result: 'shed' });
      throw new ModelFault('rate-limited');
    }
    this.open += 1;
    try {
      const result = await work(connection);
      metrics.modelCalls.inc({ purpose, result: 'ok' });
      return result;
    } catch (error) {
      const fault = faultOf(error, deadline, connection.sdk);
      metrics.modelCalls.inc({ purpose, result: fault.reason });
      log.warn({ purpose, cause: fault.reason, status: fault.status }, 'the language model gave no usable answer');
      throw fault;
    } finally {
      this.open -= 1;
    }
  }
}
