import { join } from 'node:path';
import { Inject, Injectable } from '@nestjs/common';
import type { OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import { keptSecret, SETTINGS } from '@carethread/runtime';
import type { Settings } from '@carethread/runtime';
import { newApiKey, Store } from '@carethread/store';
import { log } from '@carethread/telemetry';
import { consoleAddress } from '../http/console-address';

const KEY_FILE = 'api.key';

/** Sets the first tenant's admin key. There is no default one. */
@Injectable()
export class FirstKey implements OnModuleInit {
  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(SETTINGS) private readonly settings: Settings,
    @Inject(HttpAdapterHost) private readonly http: HttpAdapterHost,
  ) {}

  async onModuleInit(): Promise<void> {
    const { CARETHREAD_API_KEY: given, CARETHREAD_DATA_DIR: folder } = this.settings;
    if (given) await this.store.tenants.setFirstKey(given);
    if (given || (await this.store.tenants.hasFirstKey())) return this.onceListening(() => this.announce());
    const made = keptSecret(folder, KEY_FILE, newApiKey);
    await this.store.tenants.setFirstKey(made);
    console.log(`Your API key, shown once and saved in ${join(folder, KEY_FILE)}:\n\n  ${made}\n`);
    this.onceListening(() => console.log(`Open the console, signed in:\n\n  ${consoleAddress(this.settings, made)}\n`));
  }

  /** A link is clicked as soon as it shows, and the other services take seconds more to start. */
  private onceListening(print: () => void): void {
    this.http.listen$.subscribe(print);
  }

  /** A log collector expects JSON lines, and a person a link that can be clicked. */
  private announce(): void {
    const line = `The console is at ${consoleAddress(this.settings)}`;
    if (process.stdout.isTTY) console.log(line);
    else log.info(line);
  }
}
