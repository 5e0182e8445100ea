import { expect } from 'vitest';
import { clusterOf, readSettings, settingsSchema } from '../../libs/runtime/src/settings';

/** Reads an environment as a starting service does. A service would pass over a misspelt name, and this does not. */
export function checkedSettings(environment) {
  const unknown = Object.keys(environment).filter(
    (name) => name.startsWith('CARETHREAD_') && !(name in settingsSchema.shape),
  );
  expect(unknown).toEqual([]);
  const settings = readSettings(environment);
  return { settings, cluster: clusterOf(settings, false) };
}
