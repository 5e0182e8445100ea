import { randomBytes } from 'node:crypto';
import { expect, it, onTestFinished } from 'vitest';
import { EmbeddedDatabase, Store } from '..';

it('never runs without a key that something is under, before, during or after a rotation', async () => {
  const { database } = await EmbeddedDatabase.open();
  onTestFinished(() => database.destroy());
  const [first, second, third] = [randomBytes(32), randomBytes(32), randomBytes(32)];
  async function opened(masterKey, ...otherMasterKeys) {
    const store = new Store(database, { masterKey, otherMasterKeys, producer: 'test' });
    await store.migrate();
    return store;
  }
  const before = await opened(first);
  const { id: tenantId } = await before.tenants.create('clinic');
  await before.subjects.put(tenantId, { id: 'ada' });
  await expect(opened(second)).rejects.toThrow(/not the one/);

  const lagging = await opened(first, second);
  const during = await opened(second, first);
  await during.subjects.put(tenantId, { id: 'ben' });
  const idsIn = async (store) => (await store.subjects.page(tenantId, { limit: 9 })).items.map(({ id }) => id);
  expect(await idsIn(lagging)).toEqual(['ada', 'ben']);
  for (const alone of [first, second]) await expect(opened(alone)).rejects.toThrow(/under way/);
  await expect(opened(third, first, second)).rejects.toThrow(/finish one rotation/);

  expect(await during.rotateMasterKey()).toBe(1);
  expect(await idsIn(await opened(second))).toEqual(['ada', 'ben']);
  await expect(opened(first)).rejects.toThrow(/not the one/);
});
