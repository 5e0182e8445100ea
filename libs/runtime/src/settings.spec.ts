import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import { readSettings, settingsSchema } from './settings';
import { settingsTable } from './settings-table';
import { unknownSettings } from './unknown-settings';

it('has docs/settings.md made from the schema: `npm run docs:settings` renews it', async () => {
  const path = fileURLToPath(new URL('../../../docs/settings.md', import.meta.url));
  const [before, , after] = readFileSync(path, 'utf8').split(/\n<!-- (?:made from the schema|end) -->\n/);
  const table = settingsTable(settingsSchema.shape);
  await expect(`${before}\n<!-- made from the schema -->\n\n${table}\n\n<!-- end -->\n${after}`).toMatchFileSnapshot(
    path,
  );
});

it('names every wrong setting at once', () => {
  expect(() => readSettings({ PORT: 'eighty', CARETHREAD_WINDOW_EVERY: '4h', CARETHREAD_DRAIN_SECONDS: '0' })).toThrow(
    /^PORT: .*; CARETHREAD_WINDOW_EVERY: .*ISO 8601.*; CARETHREAD_DRAIN_SECONDS: /,
  );
});

it.each([
  ['CARETHREAD_MASTR_KEY', /did you mean CARETHREAD_MASTER_KEY\?$/],
  ['CARETHREAD_LLM_TIMEOUT', /did you mean CARETHREAD_LLM_TIMEOUT_SECONDS\?$/],
  ['carethread_host', /did you mean CARETHREAD_HOST\?$/],
  ['CARETHREAD_PORT', /did you mean PORT\?$/],
  ['CARETHREAD_FAVOURITE_COLOUR', /is ignored$/],
])('warns of %s without its value', (name, warning) => {
  const warnings = unknownSettings({ [name]: 'hunter2' });
  expect(warnings).toEqual([expect.stringMatching(warning)]);
  expect(warnings.join()).not.toContain('hunter2');
});

it("does not warn of settings, or of others' variables", () => {
  const environment = {
    CARETHREAD_HOST: '0.0.0.0',
    CARETHREAD_URL: 'http://127.0.0.1:8080',
    CARETHREAD_GATEWAY_SERVICE_PORT_HTTP: '80',
    CARETHREAD_GATEWAY_PORT: 'tcp://192.0.2.1:80',
    CARETHREAD_GATEWAY_PORT_80_TCP_PROTO: 'tcp',
    HOME: '/home/ada',
  };
  expect(unknownSettings(environment)).toEqual([]);
});
