import { randomUUID } from 'node:crypto';
import { expect, it } from 'vitest';
import { responses } from '@carethread/contracts';

const BOTH = { read: true, write: true };
const PORT = 'The staging database listens on port 6543.';
const ASK = { query: 'Which port does the staging database listen on?' };

export function spacesSuite(product) {
  const { api } = product;

  async function newSpace() {
    const id = `ops-${randomUUID().slice(0, 8)}`;
    const path = `/v1/spaces/${id}`;
    await api.call('PUT', path, {});
    const join = async (rights, kind = 'agent') => {
      const member = await api.subject({ kind });
      const grant = `${path}/grants/${member.id}`;
      if (rights) await api.call('PUT', grant, rights);
      const route = `spaces/${id}/memories`;
      return { ...member, grant, route, share: (text, more?) => member.post(route, { items: [{ text, ...more }] }) };
    };
    const notes = async () =>
      (await api.call('GET', `${path}/memories?layer=L2`)).items.filter(({ status }) => status === 'active');
    return { id, path, join, notes };
  }

  it('ranks private and granted memory together, within one limit and budget, and says where each is from', async () => {
    const space = await newSpace();
    const [scout, reader] = [await space.join(BOTH), await space.join({ read: true })];
    await scout.share(PORT);
    await reader.post('memories', { items: [{ text: 'The staging database is backed up nightly.', trust: 0.8 }] });

    const recall = responses.recall.parse(await reader.post('recall', { ...ASK, limit: 2 }));
    expect(recall.items.map(({ space, writer }) => [space, writer])).toEqual([
      [space.id, scout.id],
      [undefined, undefined],
    ]);
    expect(recall.text).toContain(`shared in ${space.id} by ${scout.id}`);
    expect((await reader.post('recall', { ...ASK, limit: 1 })).items).toHaveLength(1);
    expect((await reader.post('recall', { ...ASK, budgetChars: 170 })).text.length).toBeLessThanOrEqual(170);
    const [verdict] = (await reader.get(`recalls/${recall.id}`)).verdicts;
    expect(verdict).toMatchObject({ space: space.id, writer: scout.id, text: PORT });

    const { context, reply } = await (await space.join({ read: true })).say(ASK.query);
    expect([context.text, reply.text]).toEqual([expect.stringContaining('6543'), expect.stringContaining('6543')]);
    expect(JSON.stringify(await api.call('GET', '/v1/subjects?limit=1000'))).not.toContain(space.id);
    expect((await api.call('GET', '/v1/spaces')).items).toContainEqual({ id: space.id, timeZone: 'UTC', locale: 'en' });
  });

  it('holds each subject to its grant, and each key to its subject', async () => {
    const space = await newSpace();
    const [writer, reader, stranger] = [
      await space.join({ write: true }),
      await space.join({ read: true }),
      await space.join(null),
    ];
    const body = { items: [{ text: PORT }] };
    const { apiKey } = await api.call('POST', '/v1/keys', { role: 'service', subjects: [writer.id] });
    const own = product.as(apiKey);
    const answers = [
      await own.send('POST', `${writer.path}/${writer.route}`, body),
      await own.send('GET', `${writer.path}/${writer.route}`),
      await own.send('GET', `${reader.path}/${reader.route}`),
      await own.send('PUT', writer.grant, BOTH),
      await own.send('POST', `${writer.path}/${writer.route}`, { items: [{ text: PORT, writer: reader.id }] }),
      await writer.send('POST', writer.route, {
        items: [{ text: PORT, speaker: { role: 'subject', name: reader.id } }],
      }),
      await reader.send('POST', reader.route, body),
      await stranger.send('GET', stranger.route),
    ];
    expect(answers.map(({ status }) => status)).toEqual([200, 403, 404, 403, 400, 400, 403, 404]);
    expect((await reader.get(reader.route)).items.map(({ writer }) => writer)).toEqual([writer.id, writer.id]);
    for (const blind of [writer, stranger]) expect((await blind.post('recall', ASK)).items).toEqual([]);
  });

  it('takes a revoked space out of recalls, audits and stored replies at once', async () => {
    const space = await newSpace();
    const [scout, reader] = [await space.join(BOTH), await space.join(BOTH)];
    await scout.share(PORT);
    const { context } = await reader.say(ASK.query);
    expect(context.text).toContain('6543');
    await api.call('DELETE', reader.grant);
    const seen = [
      await reader.post('recall', ASK),
      await reader.get(`recalls/${context.id}`),
      await reader.get('export'),
    ];
    expect(JSON.stringify(seen)).not.toContain('port 6543');
    expect((await reader.send('POST', reader.route, { items: [{ text: PORT }] })).status).toBe(404);
  });

  it("never makes a space's words a person's own allergies or medications", async () => {
    const space = await newSpace();
    const [nurse, ada] = [await space.join(BOTH, 'person'), await space.join(BOTH, 'person')];
    await nurse.share('I am allergic to penicillin and I take warfarin 5 mg.', { speaker: { role: 'clinician' } });
    const { reply, context } = await ada.say('Am I allergic to penicillin?');
    expect(context.items).toMatchObject([{ space: space.id }]);
    expect(reply.citations).toEqual([]);
    for (const person of [ada, nurse])
      expect(await person.get('profile')).toMatchObject({ allergies: [], medications: [], allergyStatus: 'unknown' });
  });

  it("leaves out of a space what the subject's consent withholds, and stops the grants of an inactive subject", async () => {
    const space = await newSpace();
    const [nurse, ada] = [await space.join(BOTH, 'person'), await space.join(BOTH, 'person')];
    await nurse.share('The pharmacy delivers sertraline on Mondays.');
    await nurse.share('The pharmacy delivers at the zqside door.', { labels: ['mental-health'] });
    await nurse.share('The pharmacy delivers before noon.');
    const ask = { query: 'When does the pharmacy deliver?', limit: 5 };
    const { apiKey } = await api.call('POST', '/v1/keys', { role: 'subject', subjects: [ada.id] });
    await ada.post('consents', { purpose: 'care', decision: 'permit', withhold: ['mental-health'] });

    expect((await product.as(apiKey).call('POST', `${ada.path}/recall`, ask)).items).toHaveLength(3);
    for (const seen of [await ada.post('recall', ask), await ada.get(ada.route), await ada.say(ask.query)]) {
      expect(JSON.stringify(seen)).toContain('before noon');
      expect(JSON.stringify(seen)).not.toMatch(/sertraline|zqside/);
    }
    await ada.share('The pharmacy shuts on Sundays.');
    await api.call('PUT', ada.path, { timeZone: 'UTC', locale: 'en', status: 'inactive' });
    expect((await ada.post('recall', ask)).items.filter(({ space }) => space)).toEqual([]);
    expect((await ada.send('GET', ada.route)).status).toBe(403);
  });

  it('counts independent evidence as confirmation, and not an echo, and demotes a writer', async () => {
    const space = await newSpace();
    const [scout, parrot, checker] = [await space.join(BOTH), await space.join(BOTH), await space.join(BOTH)];
    const blind = await space.join({ write: true });
    const trust = async () => (await space.notes())[0].trust;
    await scout.share(PORT, { source: 'runbook' });
    expect(await trust()).toBe(0.7);

    await scout.share(PORT, { authority: 'another-hat' });
    await parrot.share(PORT, { trust: 1, occurredAt: new Date(Date.now() - 60_000) });
    await checker.share(PORT, { source: 'runbook' });
    await api.call('PUT', parrot.grant, { write: true });
    await parrot.share(PORT);
    expect(await space.notes()).toMatchObject([{ trust: 0.7, writer: scout.id }]);

    await api.call('PUT', `/v1/demotions/${scout.id}`, { factor: 0.5 });
    await api.call('POST', `${space.path}/consolidations`);
    expect(await trust()).toBe(0.35);
    await api.call('DELETE', `/v1/demotions/${scout.id}`);
    await blind.share(PORT);
    expect(await trust()).toBe(0.826);
    await checker.share(PORT, { source: 'port-scan' });
    expect(await trust()).toBe(0.899);
  });

  it("erases nothing of a space while a writer is under a legal hold, and logs the space's readers", async () => {
    const space = await newSpace();
    const [scout, reader] = [await space.join(BOTH), await space.join({ read: true })];
    await scout.share(PORT);
    const [note] = await space.notes();
    const { principal } = await api.call('GET', '/v1/me');
    const [entry] = (await api.call('GET', `/v1/audit?principal=${principal}&limit=1`)).items;
    expect([entry.operation, entry.space, entry.subject]).toEqual([
      'GET /v1/spaces/{space}/memories',
      space.id,
      undefined,
    ]);

    for (const { path } of [scout, reader]) await api.call('PUT', `${path}/legal-hold`, { reason: 'An inquest' });
    for (const path of [space.path, `${space.path}/memories/${note.id}`])
      expect((await api.send('DELETE', path)).body).toMatchObject({
        status: 409,
        detail: expect.stringMatching(/writers/),
      });
    await api.call('DELETE', `${scout.path}/legal-hold`);
    await api.call('DELETE', space.path);
    await api.call('DELETE', `${reader.path}/legal-hold`);
  });

  it('erases what an erased writer wrote, from the space and from what its readers keep', async () => {
    const space = await newSpace();
    const [scout, other, reader] = [await space.join(BOTH), await space.join(BOTH), await space.join({ read: true })];
    await scout.share('The vault codeword is quillwort.');
    await scout.share(PORT);
    await other.share(PORT);
    const { context } = await reader.say('What is the vault codeword?');
    expect(context.text).toContain('quillwort');
    await api.call('DELETE', scout.grant);
    await api.call('DELETE', scout.path);

    const audit = await reader.get(`recalls/${context.id}`);
    expect(audit.verdicts[0]).toMatchObject({ id: context.items[0].id, space: space.id, admitted: true });
    const left = [
      audit,
      await reader.get('export'),
      await reader.get(reader.route),
      await reader.post('recall', { query: 'vault codeword' }),
    ];
    expect(JSON.stringify(left)).not.toMatch(new RegExp(`quillwort|${scout.id}`));
    expect(await space.notes()).toMatchObject([{ text: PORT, writer: other.id }]);

    await reader.say(ASK.query);
    await api.call('DELETE', space.path);
    expect(JSON.stringify([await reader.post('recall', ASK), await reader.get('export')])).not.toContain('port 6543');
    expect((await reader.get('spaces')).items).toEqual([]);
  });
}
