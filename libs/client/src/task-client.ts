import { itemsOf } from './pages';
import { newId, segment } from './transport';
import type { Call, Transport } from './transport';
import type * as t from './types';

const CHUNK_BYTES = 0x8000;

/** Without `Buffer`, which a browser lacks. */
function base64Of(bytes: Uint8Array): string {
  let binary = '';
  for (let start = 0; start < bytes.length; start += CHUNK_BYTES)
    binary += String.fromCharCode(...bytes.subarray(start, start + CHUNK_BYTES));
  return btoa(binary);
}

const bodyOf = ({ id = newId(), file, ...rest }: t.NewCase) => ({
  ...rest,
  id,
  file: file && ('bytes' in file ? { name: file.name, base64: base64Of(file.bytes) } : file),
});

/** One task that learns from verified cases. */
export class TaskClient {
  readonly #transport: Transport;
  readonly #path: string;

  /** @internal */
  constructor(
    transport: Transport,
    readonly id: string,
  ) {
    this.#transport = transport;
    this.#path = `/v1/tasks/${segment(id)}`;
  }

  /** Creates the task, or replaces what defines it. */
  put(definition: t.TaskDefinition, { signal }: t.CallOptions = {}): Promise<t.Task> {
    return this.#call('PUT', '', { body: definition, signal });
  }

  get({ signal }: t.CallOptions = {}): Promise<t.Task> {
    return this.#call('GET', '', { signal });
  }

  /** Erases the task, its cases and all that it learned, for good. */
  erase({ signal }: t.CallOptions = {}): Promise<void> {
    return this.#call('DELETE', '', { signal });
  }

  /** Adds a case whose outcome is known. */
  learn(one: t.NewCase, outcome: string, { signal }: t.CallOptions = {}): Promise<t.Case> {
    return this.#call('POST', '/cases', { body: { ...bodyOf(one), outcome }, repeatable: true, signal });
  }

  /** The answer is research output, and not a diagnosis. */
  answer(one: t.NewCase, { signal }: t.CallOptions = {}): Promise<t.AnsweredCase> {
    return this.#call('POST', '/cases', { body: bodyOf(one), repeatable: true, signal });
  }

  /** Gives a case's outcome, or corrects it. */
  async verify(id: string, outcome: string, { signal }: t.CallOptions = {}): Promise<t.Case> {
    return this.#call('POST', `/cases/${segment(id)}/outcome`, { body: { outcome }, repeatable: true, signal });
  }

  /** Newest first, without their content. */
  cases(options?: t.ListOptions & { status?: 'answered' | 'verified' }): AsyncGenerator<t.Case, void> {
    return itemsOf(this.#transport, `${this.#path}/cases`, options);
  }

  async case(id: string, { signal }: t.CallOptions = {}): Promise<t.Case> {
    return this.#call('GET', `/cases/${segment(id)}`, { signal });
  }

  /** Erases a case, and what was learned from it. */
  async forget(id: string, { signal }: t.CallOptions = {}): Promise<t.ErasureReceipt> {
    return this.#call('DELETE', `/cases/${segment(id)}`, { signal });
  }

  /** Resolves once the procedure is revised. */
  consolidate({ signal }: t.CallOptions = {}): Promise<t.TaskWindow> {
    return this.#call('POST', '/consolidations', { body: {}, repeatable: true, signal });
  }

  procedure({ signal }: t.CallOptions = {}): Promise<t.TaskProcedure> {
    return this.#call('GET', '/procedure', { signal });
  }

  /** Accuracy, the learning curve and the confusion matrix. */
  report({ signal }: t.CallOptions = {}): Promise<t.TaskReport> {
    return this.#call('GET', '/report', { signal });
  }

  #call<T>(method: string, route: string, call: Omit<Call, 'method' | 'path'>): Promise<T> {
    return this.#transport.json({ ...call, method, path: this.#path + route });
  }
}
