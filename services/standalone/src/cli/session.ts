import { resolve } from 'node:path';
import type { Command } from 'commander';
import { Carethread, CarethreadError } from '@carethread/client';
import type { ClientOptions, SubjectClient, SubjectSettings } from '@carethread/client';
import { findServer } from '@carethread/runtime/address';
import { hasDatabase, keyIn, LocalServer } from './local-server';
import { jsonOf, notice, printable } from './terminal';

export interface SharedOptions {
  url?: string;
  key?: string;
  dataDir: string;
  subject?: string;
  purpose?: ClientOptions['purpose'];
  json?: boolean;
}

export const DEFAULT_SUBJECT = 'me';

/** Stands for the folder's server, whose real address is found for each request. */
const LOCAL = 'http://local-server';

const noKey = (why: string) => new CarethreadError('unauthenticated', `${why}: give --key, or set CARETHREAD_API_KEY`);

export const failedWith = (error: unknown, code: CarethreadError['code']): boolean =>
  error instanceof CarethreadError && error.code === code;

/** This computer's zone and language. */
export function localSettings(): SubjectSettings {
  const { timeZone, locale } = Intl.DateTimeFormat().resolvedOptions();
  const isKnownZone = timeZone && timeZone !== 'Etc/Unknown';
  return { timeZone: isKnownZone ? timeZone : 'UTC', locale: /^(en|zh)(-[A-Z]\w+)*/.exec(locale)?.[0] ?? 'en' };
}

/** One command's dealings with a server. Nothing is contacted or started until the first request. */
export class Session {
  readonly client: Carethread;
  readonly folder: string;
  private readonly local: LocalServer;

  constructor(readonly options: SharedOptions) {
    const { url, key, purpose } = options;
    this.folder = resolve(options.dataDir || '.carethread');
    this.local = new LocalServer(this.folder, key || undefined);
    const fetchLocal = async (address: string, init: RequestInit) =>
      fetch((await this.local.url()) + address.slice(LOCAL.length), init);
    this.client = new Carethread({
      url: url || LOCAL,
      key: key || (() => (url ? this.keyFor(url) : this.ownKey())),
      purpose,
      fetch: url ? undefined : fetchLocal,
    });
  }

  /** The one named; or else the only one that the key may reach; or else `me`. */
  async subject(): Promise<SubjectClient> {
    const { subject, key } = this.options;
    const reach = subject === undefined && key ? (await this.client.me()).subjects : undefined;
    return this.client.subject(subject ?? (reach?.length === 1 ? reach[0] : undefined) ?? DEFAULT_SUBJECT);
  }

  /** The subject, which is created if it is new. */
  async enrolled(given?: SubjectClient): Promise<SubjectClient> {
    const subject = given ?? (await this.subject());
    try {
      await subject.get();
    } catch (error) {
      // A key may be allowed to write without being allowed to look.
      if (failedWith(error, 'forbidden')) return subject;
      if (!failedWith(error, 'not-found')) throw error;
      const { timeZone, locale } = await subject.put(localSettings());
      notice(`Created the subject "${subject.id}" (${timeZone}, ${locale}).`);
    }
    return subject;
  }

  /** Prints a result: one line of JSON, or else the lines for a person. */
  print(result: unknown, lines: string[]): void {
    if (this.options.json) console.log(jsonOf(result));
    else for (const line of lines) console.log(printable(line));
  }

  close(): Promise<void> {
    return this.local.stop();
  }

  /** The first start makes the key. */
  private async ownKey(): Promise<string> {
    if (!keyIn(this.folder) && !hasDatabase(this.folder)) await this.local.url();
    const key = keyIn(this.folder);
    if (!key) throw noKey(`${this.folder} holds no api.key`);
    return key;
  }

  /** The folder's key goes to no other server than the folder's. */
  private async keyFor(url: string): Promise<string> {
    const key = keyIn(this.folder);
    if (key && (await findServer(this.folder)) === url.replace(/\/$/, '')) return key;
    throw noKey(`${url} needs a key`);
  }
}

/** Makes a command's action, which gets its own options and its arguments as commander parsed them. */
export const action =
  <Options, Arguments extends unknown[]>(
    run: (session: Session, options: Options, ...given: Arguments) => Promise<void>,
  ) =>
  async (...given: unknown[]): Promise<void> => {
    const command = given.at(-1) as Command;
    // The reader has seen enough, as `head` has.
    process.stdout.on('error', ({ code }: NodeJS.ErrnoException) => process.exit(code === 'EPIPE' ? 0 : 1));
    const session = new Session(command.optsWithGlobals<SharedOptions>());
    try {
      await run(session, command.opts() as Options, ...(command.processedArgs as Arguments));
    } finally {
      await session.close();
    }
  };
