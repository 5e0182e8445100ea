import { expect, it } from 'vitest';
import { erasureReceipt } from '@carethread/contracts';
import { SOON } from '../product.fixture';

export function erasureSuite(product) {
  async function newClinic() {
    const { id, apiKey } = await product.api.call('POST', '/v1/tenants', { name: 'Erasing' });
    return { ...product.as(apiKey), id };
  }

  it('gives a receipt for a memory, a subject and a tenant', async () => {
    const clinic = await newClinic();
    const [ada, ben] = [await clinic.subject(), await clinic.subject()];
    await ada.say('I take ramipril 5 mg. I am allergic to latex.');
    const { receipt } = await ada.say('Forget what I said about ramipril.');
    expect(erasureReceipt.parse(receipt)).toMatchObject({ scope: 'memory', counts: { memories: 1, statements: 1 } });

    const erased = await clinic.send('DELETE', ada.path);
    expect(erased.status).toBe(204);
    const kept = await clinic.call('GET', erased.headers.get('location'));
    expect(kept).toMatchObject({ scope: 'subject', subjectDigest: receipt.subjectDigest, counts: { memories: 2 } });
    const asked = await clinic.call('DELETE', ben.path, undefined, { prefer: 'return=representation' });
    expect((await clinic.call('GET', `/v1/erasures?subject=${ada.id}`)).items).toEqual([kept, receipt]);
    expect((await clinic.call('GET', '/v1/erasures')).items[0]).toEqual(asked);
    expect((await product.api.send('GET', `/v1/erasures/${kept.id}`)).status).toBe(404);

    await (await clinic.subject()).say('I have gout.');
    expect((await clinic.send('DELETE', `/v1/tenants/${clinic.id}`)).status).toBe(403);
    expect(await product.api.call('DELETE', `/v1/tenants/${clinic.id}`)).toMatchObject({ counts: { subjects: 1 } });
    expect((await clinic.send('GET', '/v1/subjects')).status).toBe(401);
    expect((await product.api.send('DELETE', `/v1/tenants/${clinic.id}`)).status).toBe(404);
  });

  it.each(['subject', 'tenant'])('erases nothing under a legal hold on the %s, and says so', async (scope) => {
    const clinic = await newClinic();
    const ada = await clinic.subject();
    const hold = scope === 'subject' ? `${ada.path}/legal-hold` : '/v1/legal-hold';
    await ada.say('I take ramipril 5 mg.');
    await clinic.call('PUT', hold, { reason: 'An inquest' });
    expect(await ada.get('legal-hold')).toMatchObject({ held: true, holds: [{ scope, reason: 'An inquest' }] });

    const [fact] = (await ada.get('profile')).medications;
    for (const refused of [
      await clinic.send('DELETE', ada.path),
      await ada.send('DELETE', `memories/${fact.id}`),
      await product.api.send('DELETE', `/v1/tenants/${clinic.id}`),
    ])
      expect(refused.body).toMatchObject({ status: 409, detail: expect.stringMatching(/legal hold/) });
    expect((await ada.say('Forget what I said about ramipril.')).reply.text).toMatch(/legal hold/);
    expect((await ada.get('profile')).medications).toHaveLength(1);

    await clinic.call('DELETE', hold);
    expect((await clinic.send('DELETE', ada.path)).status).toBe(204);
  });

  it('drops what is past its period, except under a hold', async () => {
    const clinic = await newClinic();
    const [held, ada] = [await clinic.subject({}, 'a-held'), await clinic.subject({}, 'b-free')];
    for (const subject of [held, ada]) {
      await subject.say('I am allergic to latex. We sailed to Quimper.', '2020-01-01');
      await subject.say('My weight is 71 kg.', '2020-01-02');
      await subject.say('We drove to Leiden.');
    }
    await clinic.call('PUT', `${held.path}/legal-hold`, { reason: 'An inquest' });
    expect((await clinic.send('PUT', '/v1/retention', { L4: 'a year' })).body.detail).toMatch(/L4.*ISO 8601/);
    await clinic.call('PUT', '/v1/retention', { L4: 'P1Y', observations: 'P2Y' });
    await expect
      .poll(async () => (await clinic.call('GET', '/v1/erasures')).items, SOON)
      .toMatchObject([{ cause: 'retention', counts: { memories: 1, shortened: 1, observations: 1 } }]);
    const memories = JSON.stringify(await ada.get('memories'));
    expect(memories).not.toMatch(/Quimper/);
    expect(memories).toMatch(/Leiden/);
    expect((await ada.get('profile')).allergies).toHaveLength(1);
    expect((await ada.get('observations?metric=weight')).total).toBe(0);
    expect(JSON.stringify(await held.get('memories'))).toMatch(/Quimper/);
  });
}
