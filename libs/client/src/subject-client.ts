import { importFile } from './import-file';
import { collect, itemsOf } from './pages';
import { replyEvents } from './reply-events';
import { newId, segment } from './transport';
import type { Call, Transport } from './transport';
import type * as t from './types';

const BRIEFED_NOTIFICATIONS = 10;

type WriteOptions = t.CallOptions & { /** Builds memory and notifies nobody. */ backfill?: boolean };

const withId = <T extends { id?: string }>(body: T): T => ({ ...body, id: body.id ?? newId() });

/** The memory of one person or agent. */
export class SubjectClient {
  readonly #transport: Transport;
  readonly #path: string;

  /** @internal */
  constructor(
    transport: Transport,
    readonly id: string,
  ) {
    this.#transport = transport;
    this.#path = `/v1/subjects/${segment(id)}`;
  }

  /** Creates the subject, or replaces its settings. */
  put(settings: t.SubjectSettings, { signal }: t.CallOptions = {}): Promise<t.Subject> {
    return this.#call('PUT', '', { body: settings, signal });
  }

  get({ signal }: t.CallOptions = {}): Promise<t.Subject> {
    return this.#call('GET', '', { signal });
  }

  /** Erases the subject and all that is stored about it, for good. */
  erase({ signal }: t.CallOptions = {}): Promise<t.ErasureReceipt> {
    return this.#call('DELETE', '', { headers: { prefer: 'return=representation' }, signal });
  }

  /** Everything stored, as one JSON document. It may be far larger than memory. */
  export({ signal }: t.CallOptions = {}): Promise<ReadableStream<Uint8Array>> {
    return this.#transport.stream({ method: 'GET', path: `${this.#path}/export`, signal });
  }

  /** Creates the subject from what `export` gave, here or elsewhere. */
  restore(file: t.FileContent, { signal }: t.CallOptions = {}): Promise<t.Restored> {
    return this.#call('POST', '/restore', { file, signal });
  }

  /** Answers a message from memory, and keeps what matters in it. */
  say(text: string, options: t.MessageOptions = {}): Promise<t.MessageResult> {
    return this.#transport.json(this.#message(text, options));
  }

  /** As `say`, giving the reply in parts and then the whole result. */
  stream(text: string, options: t.MessageOptions = {}): AsyncGenerator<t.ReplyEvent, void> {
    return replyEvents(this.#transport, this.#message(text, options));
  }

  /** Stores up to 1,000 texts without replying. With `space`, they go to that shared space in this subject's name. */
  remember(
    memories: string | t.NewMemory | (string | t.NewMemory)[],
    { signal, backfill, space }: WriteOptions & { space?: string } = {},
  ): Promise<t.StoredMemories> {
    const items = [memories]
      .flat()
      .map((item) => withId<t.NewMemory>(typeof item === 'string' ? { text: item } : item));
    const route = space === undefined ? '/memories' : `/spaces/${segment(space)}/memories`;
    return this.#call('POST', route, { body: { items, backfill }, signal, repeatable: true });
  }

  recall(query: string, { signal, ...options }: t.RecallOptions = {}): Promise<t.Recall> {
    return this.#call('POST', '/recall', { body: { ...options, query }, signal, repeatable: true });
  }

  /** Why each memory was let into a recall, and the nearest misses were not. */
  async explain(recallId: string, { signal }: t.CallOptions = {}): Promise<t.Explanation> {
    return this.#call('GET', `/recalls/${segment(recallId)}`, { signal });
  }

  /** The facts that hold now, or held at `asOf`. */
  profile({ signal, asOf }: t.CallOptions & { asOf?: string } = {}): Promise<t.Profile> {
    return this.#call('GET', '/profile', { query: { asOf }, signal });
  }

  /** What to know before starting on some work, which `about` describes. */
  async brief(about: string, options: t.RecallOptions = {}): Promise<t.Briefing> {
    const { signal, at } = options;
    const [context, profile, triggers, notifications] = await Promise.all([
      this.recall(about, options),
      this.profile({ signal, asOf: at }),
      collect(this.triggers({ signal })),
      collect(this.notifications({ signal, pageSize: BRIEFED_NOTIFICATIONS }), BRIEFED_NOTIFICATIONS),
    ]);
    return { context, profile, triggers, notifications };
  }

  /** Memories of every period and status, newest first. */
  memories(options?: t.ListOptions & { layer?: t.Memory['layer'] }): AsyncGenerator<t.Memory, void> {
    return itemsOf(this.#transport, `${this.#path}/memories`, options);
  }

  /** Corrects a memory with `text`, or pins it with `pinned`. */
  async amend(memoryId: string, amendment: t.Amendment, { signal }: t.CallOptions = {}): Promise<t.Amended> {
    return this.#call('PATCH', `/memories/${segment(memoryId)}`, { body: amendment, signal });
  }

  /** Erases a memory, with the words that it came from and all that rests on it. */
  async forget(memoryId: string, { signal }: t.CallOptions = {}): Promise<t.Amended> {
    return this.#call('DELETE', `/memories/${segment(memoryId)}`, { signal });
  }

  /** Stores up to 10,000 readings. One is known by its metric, time and value, so it needs no id to be repeated. */
  observe(items: t.NewObservation[], { signal, backfill }: WriteOptions = {}): Promise<t.StoredObservations> {
    return this.#call('POST', '/observations', { body: { items, backfill }, signal, repeatable: true });
  }

  /** The readings of one metric, newest first. */
  observations(
    options: t.ListOptions & { metric: string; from?: string; to?: string },
  ): AsyncGenerator<t.Observation, void> {
    return itemsOf(this.#transport, `${this.#path}/observations`, options);
  }

  /** Imports a record, a device's export or another product's memories, and resolves once they can be read. */
  import(file: t.FileContent, options: t.ImportOptions = {}): Promise<t.ImportReport> {
    return importFile(this.#transport, `${this.#path}/imports`, file, options);
  }

  /** Runs a consolidation window now. */
  consolidate({ signal, ...body }: t.ConsolidationOptions = {}): Promise<t.Consolidation> {
    return this.#call('POST', '/consolidations', { body, signal });
  }

  setTrigger(trigger: t.NewTrigger, { signal }: t.CallOptions = {}): Promise<t.Trigger> {
    return this.#call('POST', '/triggers', { body: withId(trigger), signal, repeatable: true });
  }

  /** Those that are active. */
  triggers(options?: t.ListOptions): AsyncGenerator<t.Trigger, void> {
    return itemsOf(this.#transport, `${this.#path}/triggers`, options);
  }

  async cancelTrigger(triggerId: string, { signal }: t.CallOptions = {}): Promise<void> {
    return this.#call('DELETE', `/triggers/${segment(triggerId)}`, { signal, repeatable: true });
  }

  /** Reports an event, and gives what it fired. */
  report(event: t.NewEvent, { signal }: t.CallOptions = {}): Promise<t.Firings> {
    return this.#call('POST', '/events', { body: withId(event), signal, repeatable: true });
  }

  /** What has fired, newest first. */
  notifications(options?: t.ListOptions): AsyncGenerator<t.Notification, void> {
    return itemsOf(this.#transport, `${this.#path}/notifications`, options);
  }

  #message(text: string, { signal, ...options }: t.MessageOptions): Call {
    const body = withId({ ...options, text });
    // One that is not remembered leaves no id behind, and a repeat could alert staff twice.
    return { method: 'POST', path: `${this.#path}/messages`, body, signal, repeatable: options.remember !== false };
  }

  #call<T>(method: string, route: string, more: Partial<Call>): Promise<T> {
    return this.#transport.json<T>({ method, path: this.#path + route, ...more });
  }
}
