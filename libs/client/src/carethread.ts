import { CarethreadError } from './errors';
import { itemsOf } from './pages';
import { SubjectClient } from './subject-client';
import { TaskClient } from './task-client';
import { segment, Transport } from './transport';
import type * as t from './types';

/** A client of one server, with one key. */
export class Carethread {
  readonly #transport: Transport;

  constructor(options: t.ClientOptions) {
    this.#transport = new Transport(options);
  }

  /** Makes no request: `put` creates the subject. */
  subject(id: string): SubjectClient {
    return new SubjectClient(this.#transport, id);
  }

  subjects(options?: t.ListOptions): AsyncGenerator<t.Subject, void> {
    return itemsOf(this.#transport, '/v1/subjects', options);
  }

  /** Makes no request: `put` creates the task. */
  task(id: string): TaskClient {
    return new TaskClient(this.#transport, id);
  }

  tasks(options?: t.ListOptions): AsyncGenerator<t.Task, void> {
    return itemsOf(this.#transport, '/v1/tasks', options);
  }

  /** Loads or replaces a table of tab-separated values, for tasks to look questions up in. */
  async putReference(
    name: string,
    table: string | t.FileContent,
    { signal }: t.CallOptions = {},
  ): Promise<t.ReferenceTable> {
    const file = typeof table === 'string' ? new Blob([table]) : table;
    return this.request('PUT', `/v1/references/${segment(name)}`, { file, signal });
  }

  references(options?: t.ListOptions): AsyncGenerator<t.ReferenceTable, void> {
    return itemsOf(this.#transport, '/v1/references', options);
  }

  async deleteReference(name: string, options?: t.CallOptions): Promise<void> {
    return this.request('DELETE', `/v1/references/${segment(name)}`, options);
  }

  /** Whose the key is, and what it may do. */
  me(options?: t.CallOptions): Promise<t.Caller> {
    return this.request('GET', '/v1/me', options);
  }

  /** `apiKey` is shown only this once. */
  issueKey(key: t.NewKey, { signal }: t.CallOptions = {}): Promise<t.ApiKey & { apiKey: string }> {
    return this.request('POST', '/v1/keys', { body: key, signal });
  }

  keys(options?: t.ListOptions): AsyncGenerator<t.ApiKey, void> {
    return itemsOf(this.#transport, '/v1/keys', options);
  }

  async revokeKey(id: string, options?: t.CallOptions): Promise<void> {
    return this.request('DELETE', `/v1/keys/${segment(id)}`, options);
  }

  /** Calls a route that has no method here. Escape the ids in `path` yourself. */
  async request<T = unknown>(
    method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE',
    path: string,
    { query, body, file, signal }: t.CallOptions & { query?: t.Query; body?: unknown; file?: t.FileContent } = {},
  ): Promise<T> {
    // Anything else would be read as part of the host's name, and take the key there.
    if (!path.startsWith('/')) throw new CarethreadError('invalid', 'path: must begin with /');
    return this.#transport.json({ method, path, query, body, file, signal });
  }
}
