import { closest, distance } from 'fastest-levenshtein';
import { settingsSchema } from './settings';

/** Those of the clients, the local stack and the tests, and those that Kubernetes makes for a Service named carethread. */
const NOT_THE_SERVERS = /^CARETHREAD_(URL$|SUBJECT$|STACK_|TEST_)|_SERVICE_(HOST|PORT)|_PORT_\d+_(TCP|UDP)/;
const MOST_TYPOS = 4;

function meantBy(name: string, known: string[]): string | undefined {
  const nearest = closest(name, known);
  const inPart = known.find((one) => one.startsWith(`${name}_`) || name === `CARETHREAD_${one}`);
  return inPart ?? (distance(name, nearest) <= MOST_TYPOS ? nearest : undefined);
}

/** A warning for each variable that looks like a setting and is none. Values are never quoted, as they may be secrets. */
export function unknownSettings(environment: NodeJS.ProcessEnv): string[] {
  const known = Object.keys(settingsSchema.shape);
  return Object.entries(environment)
    .filter(([name]) => /^CARETHREAD_/i.test(name) && !known.includes(name))
    .filter(([name, value]) => !NOT_THE_SERVERS.test(name) && !value?.startsWith('tcp://'))
    .map(([name]) => {
      const meant = meantBy(name.toUpperCase(), known);
      return `${name} is not a setting, and is ignored${meant ? `: did you mean ${meant}?` : ''}`;
    });
}
