import { isIPv6 } from 'node:net';
import type { Settings } from '@carethread/runtime';

const EVERY_INTERFACE = ['0.0.0.0', '::'];

/** With a key, it opens signed in. The key is in the fragment, which a browser never sends. */
export function consoleAddress(settings: Pick<Settings, 'CARETHREAD_HOST' | 'PORT'>, key?: string): string {
  const host = EVERY_INTERFACE.includes(settings.CARETHREAD_HOST) ? 'localhost' : settings.CARETHREAD_HOST;
  return `http://${isIPv6(host) ? `[${host}]` : host}:${settings.PORT}/${key ? `#${new URLSearchParams({ key })}` : ''}`;
}
