import { readdirSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { CLUSTER, Product } from './product.fixture';
import { restore } from './releases/snapshot.fixture';

const releases = readdirSync('e2e/releases').filter((name) => name.endsWith('.json.gz'));

/** Trust is reckoned on reading, so it moves with the day of the test. */
const timeless = (answer) => JSON.parse(JSON.stringify(answer, (key, value) => (key === 'trust' ? undefined : value)));

describe.skipIf(CLUSTER).each(releases)('the data of %s', (name) => {
  const release = JSON.parse(gunzipSync(readFileSync(`e2e/releases/${name}`)).toString());
  const product = new (class extends Product {
    key = release.key;
    api = this.as(release.key);
    async start(more) {
      await restore(this.folder, release);
      await super.start(more);
    }
  })();
  beforeAll(() => product.create());
  afterAll(() => product.destroy());

  it.each(Object.keys(release.answers))('gives all that %s gave', async (path) => {
    expect(await product.api.call('GET', path)).toMatchObject(timeless(release.answers[path]));
  });

  it('keeps its keys and their limits', async () => {
    const limited = product.as(release.limitedKey);
    expect((await limited.send('GET', '/v1/subjects/lin/profile')).status).toBe(200);
    expect((await limited.send('GET', '/v1/subjects/ada/profile')).status).toBe(404);
  });

  it('knows what it was sent before, and goes on from there', async () => {
    const post = (route, body) => product.api.send('POST', `/v1/subjects/ada/${route}`, body);
    const again = [
      { id: 'fasting', metric: 'glucose', value: 6.4, unit: 'mmol/L', effectiveAt: '2025-03-10T07:00:00Z' },
      { metric: 'glucose', value: 141, unit: 'mg/dL', effectiveAt: '2025-04-10T13:00:00Z' },
    ];
    expect((await post('observations', { items: again })).body).toMatchObject({ accepted: 0, duplicates: 2 });
    expect((await post('messages', { id: 'first', text: 'Something else.' })).status).toBe(409);
    expect((await post('messages', { text: 'What dose of ramipril am I on?' })).body.reply.text).toMatch(/10 mg/);

    await post('observations', { items: [{ metric: 'weight', value: 82, unit: 'kg', effectiveAt: new Date() }] });
    const { items } = await product.api.call('GET', '/v1/subjects/ada/notifications');
    expect(items.map(({ text }) => text).join()).toMatch(/Weigh again/);
  });
});
