import { setTimeout as sleep } from 'node:timers/promises';
import { request } from 'undici';

export interface Call {
  method: 'GET' | 'PUT' | 'POST';
  path: string;
  headers: Record<string, string>;
  body?: string;
}

export type Send = (call: Call) => Promise<{ status: number; text: string }>;

export interface Write {
  route: 'messages' | 'observations' | 'triggers' | 'events' | 'consolidations';
  body: { id?: string; items?: { id?: string; metric: string }[] } & Record<string, unknown>;
  /** The caller takes a 202, and does not wait for the effects. */
  later?: boolean;
}

const RETRIED = [429, 502, 503, 504];
const PATIENCE_MS = 300_000;
const BACK_OFF_MS = { first: 100, longest: 2000 };

/** Goes round the ports, as a load balancer would. */
export function overHttp(ports: () => number[]): Send {
  let turn = 0;
  return async ({ path, ...options }) => {
    const open = ports();
    if (open.length === 0) throw new Error('no gateway is running');
    const { statusCode, body } = await request(`http://127.0.0.1:${open[turn++ % open.length]}${path}`, options);
    return { status: statusCode, text: await body.text() };
  };
}

/** Repeats a call that was cut off or told to come back, and takes any other error as the product's fault. */
export class Client {
  /** By status, or "cut off". */
  readonly retries = new Map<string, number>();

  constructor(
    private readonly send: Send,
    private readonly apiKey: string,
  ) {}

  enrol({ id, timeZone, locale }: { id: string; timeZone: string; locale: string }): Promise<unknown> {
    return this.call('PUT', id, { timeZone, locale });
  }

  write(subject: string, { route, body, later }: Write): Promise<unknown> {
    return this.call('POST', `${subject}/${route}`, body, later ? { prefer: 'respond-async' } : {});
  }

  read(subject: string, route: string): Promise<unknown> {
    return this.call('GET', `${subject}/${route}`);
  }

  private async call(method: Call['method'], route: string, body?: object, more = {}): Promise<unknown> {
    const path = `/v1/subjects/${route}`;
    const headers = { authorization: `Bearer ${this.apiKey}`, ...(body && { 'content-type': 'application/json' }) };
    const call = { method, path, headers: { ...headers, ...more }, body: body && JSON.stringify(body) };
    const deadline = Date.now() + PATIENCE_MS;
    for (let wait = BACK_OFF_MS.first; ; wait = Math.min(2 * wait, BACK_OFF_MS.longest)) {
      const { status, text } = await this.send(call).catch((error: Error) => ({ status: 0, text: error.message }));
      if (status >= 200 && status < 300) return JSON.parse(text);
      if ((status && !RETRIED.includes(status)) || Date.now() > deadline)
        throw new Error(`${method} ${path} answered ${status || 'nothing'}: ${text}`);
      const cause = status ? String(status) : 'cut off';
      this.retries.set(cause, (this.retries.get(cause) ?? 0) + 1);
      await sleep(wait * (0.5 + Math.random()));
    }
  }
}
