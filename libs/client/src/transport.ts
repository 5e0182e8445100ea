import { CarethreadError, errorIn, unreachable } from './errors';
import type { CallOptions, ClientOptions, FileContent, Query } from './types';

const FIRST_WAIT_MS = 250;
const LONGEST_BACKOFF_MS = 8000;
const LONGEST_RETRY_AFTER_SECONDS = 60;
const PASSING_STATUSES = [502, 503, 504];

export interface Call extends CallOptions {
  method: string;
  path: string;
  query?: Query;
  body?: unknown;
  file?: FileContent;
  headers?: Record<string, string>;
  /** Making it twice is harmless. By default, only GET and PUT are. */
  repeatable?: boolean;
}

/** An id as one segment of a path. A URL resolves dots even when they are escaped, and would then name another route. */
export function segment(id: string): string {
  if (/^\.{0,2}$/.test(id)) throw new CarethreadError('invalid', `${JSON.stringify(id)} cannot be used as an id`);
  return encodeURIComponent(id);
}

/** Not `randomUUID`, which a page served over plain HTTP lacks. */
export const newId = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');

export function pause(milliseconds: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const abort = () => {
      clearTimeout(timer);
      reject(signal?.reason);
    };
    const timer = setTimeout(() => {
      signal?.removeEventListener('abort', abort);
      resolve();
    }, milliseconds);
    signal?.addEventListener('abort', abort, { once: true });
  });
}

/** How long to wait before another attempt, or nothing if there should be none. */
function waitAfter(error: CarethreadError, call: Call, attempt: number): number | undefined {
  const { code, status = 0, retryAfterSeconds } = error;
  const repeatable = call.repeatable ?? ['GET', 'PUT'].includes(call.method);
  // A 429 is refused before anything is done. After any other failure, the call may have taken effect.
  const mayRepeat =
    code === 'rate-limited' || (repeatable && (code === 'unreachable' || PASSING_STATUSES.includes(status)));
  if (!mayRepeat || call.file instanceof ReadableStream) return undefined;
  if (retryAfterSeconds === undefined)
    return Math.min(FIRST_WAIT_MS * 2 ** attempt, LONGEST_BACKOFF_MS) * (1 + Math.random() / 2);
  return retryAfterSeconds <= LONGEST_RETRY_AFTER_SECONDS ? retryAfterSeconds * 1000 : undefined;
}

function baseOf(url: string): string {
  if (/^https?:\/\/[^\s/?#@]+(\/[^\s?#]*)?$/i.test(url)) return url.replace(/\/$/, '');
  throw new CarethreadError('invalid', 'url: must be an http or https address, such as http://127.0.0.1:8080');
}

function searchOf(query: Query = {}): string {
  const given = Object.entries(query).filter(([, value]) => value !== undefined);
  const search = new URLSearchParams(given.map(([name, value]): [string, string] => [name, String(value)])).toString();
  return search && `?${search}`;
}

/** Makes calls over fetch, and repeats those that may be repeated. */
export class Transport {
  private readonly base: string;
  readonly #options: ClientOptions;

  constructor(options: ClientOptions) {
    this.base = baseOf(options.url);
    this.#options = options;
  }

  json<T>(call: Call): Promise<T> {
    return this.send(call, async (response) => {
      const text = await this.reading(call, () => response.text());
      try {
        return (text === '' ? undefined : JSON.parse(text)) as T;
      } catch {
        throw new CarethreadError('server', `${this.base} did not answer in JSON: is it Carethread?`);
      }
    });
  }

  /** Resolves once the answer begins. What breaks after that is not repeated. */
  stream(call: Call): Promise<ReadableStream<Uint8Array>> {
    return this.send(call, async ({ body }) => body ?? new Blob([]).stream());
  }

  /** Gives a failure of the network its type. */
  async reading<T>({ signal }: CallOptions, read: () => Promise<T>): Promise<T> {
    try {
      return await read();
    } catch (cause) {
      signal?.throwIfAborted();
      throw cause instanceof CarethreadError ? cause : unreachable(this.base, cause);
    }
  }

  private async send<T>(call: Call, read: (response: Response) => Promise<T>): Promise<T> {
    const { retries = 3, fetch: send = fetch } = this.#options;
    for (let attempt = 0; ; attempt++) {
      const request = await this.requestOf(call);
      try {
        const response = await this.reading(call, () => send(this.base + call.path + searchOf(call.query), request));
        if (!response.ok) throw await errorIn(response);
        return await read(response);
      } catch (error) {
        const wait =
          error instanceof CarethreadError && attempt < retries ? waitAfter(error, call, attempt) : undefined;
        if (wait === undefined) throw error;
        await pause(wait, call.signal);
      }
    }
  }

  private async requestOf({ method, body, file, headers, signal }: Call): Promise<RequestInit> {
    const { key, purpose } = this.#options;
    const secret = typeof key === 'function' ? await key() : key;
    // Fetch would quote a bad header's value in its error.
    if (!/^[!-~]+$/.test(secret ?? ''))
      throw new CarethreadError('unauthenticated', 'key: must be an API key or a token, with no spaces');
    const type = file ? 'application/octet-stream' : body !== undefined && 'application/json';
    return {
      method,
      signal,
      headers: {
        authorization: `Bearer ${secret}`,
        ...(purpose && { 'carethread-purpose': purpose }),
        ...(type && { 'content-type': type }),
        ...headers,
      },
      body: file ?? JSON.stringify(body),
      // Unless redirects are ruled out, fetch keeps a copy of the whole file to send again.
      ...(file && { duplex: 'half', redirect: 'error', window: null }),
    } as RequestInit;
  }
}
