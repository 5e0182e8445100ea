import { expect, it } from 'vitest';

export function accessSuite(product) {
  const { api } = product;

  it('keeps the same subject id apart in two tenants', async () => {
    const other = product.as((await api.call('POST', '/v1/tenants', { name: 'Third clinic' })).apiKey);
    const [here, there] = [await api.subject({}, 'patient-1'), await other.subject({}, 'patient-1')];
    await Promise.all([here.say('I am allergic to kiwi.'), there.say('I have gout.')]);
    expect(await here.get('profile')).toMatchObject({ allergyStatus: 'listed', conditions: [] });
    expect(await there.get('profile')).toMatchObject({ allergyStatus: 'unknown', conditions: [{}] });
  });

  it('erases a subject, so that one made under the same id starts empty', async () => {
    const ada = await api.subject();
    await ada.say('I am allergic to kiwi.');
    await ada.send('POST', 'messages', { text: 'I have gout.' }, { prefer: 'respond-async' });
    await api.call('DELETE', ada.path);
    expect((await ada.send('GET', 'profile')).status).toBe(404);
    const again = await api.subject({}, ada.id);
    await again.say('I keep bees.');
    expect(JSON.stringify(await again.get('export'))).not.toMatch(/kiwi|gout/);
  });
}
