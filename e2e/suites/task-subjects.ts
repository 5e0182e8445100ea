// Cases that name a subject: history, consent, erasure and moving.
import { beforeAll, expect, it } from 'vitest';
import { SOON } from '../product.fixture';
import type { Product } from '../product.fixture';
import { PLOTS, taskOf } from '../tasks.fixture';

/** Far from every other plot, so that it is its own nearest case. */
const ODD = { moisture: 140, slope: 9, soil: 'peatmarker' };

export function taskSubjectsSuite(product: Product) {
  let api, task;
  const newTenant = async () => product.as((await product.api.call('POST', '/v1/tenants', { name: 'Study' })).apiKey);
  const evidenceIds = async (asker = task) => (await asker.ask(ODD)).evidence.similar.map(({ id }) => id);

  async function subjectWithCase(id: string, settings = {}) {
    const person = await api.subject(settings);
    const { memoryId } = await task.post('cases', { id, subject: person.id, fields: ODD, outcome: 'wet' });
    return { ...person, memoryId };
  }

  beforeAll(async () => {
    api = await newTenant();
    task = await taskOf(api);
    await task.learnPlots(12);
  });

  it("joins the subject's history, and goes with its memory, as does what was learned", async () => {
    const ada = await api.subject();
    const { memoryId } = await task.post('cases', { id: 'ada-1', subject: ada.id, fields: ODD });
    expect(await ada.get(`memories/${memoryId}`)).toMatchObject({
      layer: 'L4',
      text: expect.stringMatching(/not verified/),
    });
    await task.post('cases/ada-1/outcome', { outcome: 'wet' });
    expect((await ada.get(`memories/${memoryId}`)).text).toMatch(/Garden plots.*outcome: wet/);
    expect((await ada.send('PATCH', `memories/${memoryId}`, { text: 'It was dry.' })).status).toBe(409);
    await task.post('consolidations');
    const asked = await task.ask(ODD);
    expect(asked.evidence.similar[0].id).toBe('ada-1');
    const log = (await ada.get('audit')).items.map(({ action, operation }) => `${action} ${operation}`);
    expect(log).toEqual(
      expect.arrayContaining(['change POST /v1/tasks/{task}/cases', 'read POST /v1/tasks/{task}/cases']),
    );

    await ada.send('DELETE', `memories/${memoryId}`);
    expect(await task.get('procedure')).toMatchObject({ status: 'relearning' });
    expect((await task.send('GET', 'cases/ada-1')).status).toBe(404);
    expect(JSON.stringify([await task.get(`cases/${asked.id}`), await evidenceIds()])).not.toContain('ada-1');
    await expect
      .poll(async () => (await task.get('procedure')).revisions[0], SOON)
      .toMatchObject({ revision: 2, considered: 12 });
  });

  it('is kept by a legal hold, and otherwise erased with its subject or by itself', async () => {
    const [ben, cleo] = [await subjectWithCase('ben-1'), await subjectWithCase('cleo-1', { locale: 'zh-CN' })];
    expect((await cleo.get(`memories/${cleo.memoryId}`)).text).toContain('已核实的结果：wet');
    await ben.send('PUT', 'legal-hold', { reason: 'An inquiry' });
    for (const path of [`${task.path}/cases/ben-1`, task.path])
      expect((await api.send('DELETE', path)).status).toBe(409);
    await ben.send('DELETE', 'legal-hold');
    expect(await evidenceIds()).toEqual(expect.arrayContaining(['ben-1', 'cleo-1']));

    await api.call('DELETE', ben.path);
    expect(await api.call('DELETE', `${task.path}/cases/cleo-1`)).toMatchObject({ scope: 'memory' });
    expect(await api.call('DELETE', `${task.path}/cases/p11`)).toMatchObject({ counts: { cases: 1 } });
    expect((await cleo.get('memories')).total).toBe(0);
    expect((await task.ask(ODD)).evidence.cases).toBe(11);
  });

  it('is neither learned from nor shown without consent to research, nor to a key for other subjects', async () => {
    const [dan, eve] = [await subjectWithCase('dan-1'), await api.subject()];
    const limited = product.as((await api.call('POST', '/v1/keys', { role: 'service', subjects: [eve.id] })).apiKey);
    const post = (route, body) => limited.send('POST', `${task.path}/${route}`, body);
    const own = await post('cases', { id: 'eve-1', subject: eve.id, fields: ODD });
    expect(own.body).toMatchObject({ answer: 'wet', evidence: { similar: [] } });
    const refused = [
      await post('cases', { id: 'x', fields: ODD }),
      await post('cases', { id: 'x', subject: dan.id, fields: ODD }),
      await post('cases/dan-1/outcome', { outcome: 'dry' }),
      await limited.send('GET', `${task.path}/cases`),
    ];
    expect(refused.map(({ status }) => status)).toEqual([403, 404, 404, 403]);

    await dan.post('consents', { purpose: 'research', decision: 'deny' });
    expect((await task.ask(ODD)).evidence.cases).toBe(11);
    expect(await evidenceIds()).not.toContain('dan-1');
    expect((await task.get('cases')).items).toContainEqual({ id: 'dan-1', status: 'withheld' });
    expect((await task.send('GET', 'cases/dan-1')).status).toBe(403);
    expect((await task.send('POST', 'cases', { id: 'dan-2', subject: dan.id, fields: ODD })).status).toBe(403);
    await dan.post('consents', { purpose: 'research', decision: 'permit' });
    expect(await evidenceIds()).toContain('dan-1');
  });

  it("leaves its free-text outcome in no other subject's answer, nor in any runner-up", async () => {
    const [hal, own] = [await api.subject(), await taskOf(api, { title: 'Notes', modality: 'table' })];
    await own.post('cases', { id: 'hal-1', subject: hal.id, fields: ODD, outcome: 'flooded by Hal' });
    await own.learnPlots(4);
    const { id, answer } = await own.ask({ moisture: 20, slope: 1 });
    expect(await own.ask(ODD, { subject: (await api.subject()).id })).toMatchObject({ answer: null });
    expect(await own.ask(ODD, { subject: hal.id })).toMatchObject({ answer: 'flooded by Hal' });
    await api.call('DELETE', hal.path);
    expect(answer).toBe('dry');
    expect(JSON.stringify(await own.get(`cases/${id}`))).not.toContain('Hal');
  });

  it('is refused under an id by which it could never be erased', async () => {
    const { status, body } = await task.send('POST', 'cases', { id: '..', fields: ODD });
    expect([status, body.detail]).toEqual([400, expect.stringMatching(/^id: /)]);
  });

  it('moves with its subject, and joins a task of the same name there', async () => {
    const [fay, there] = [await subjectWithCase('fay-1'), await newTenant()];
    const document = await fay.get('export');
    expect(document.cases).toMatchObject([
      { task: task.id, id: 'fay-1', content: { fields: ODD }, verdict: { outcome: 'wet' } },
    ]);
    await there.call('POST', `${fay.path}/restore`, document);
    expect((await there.call('GET', `${fay.path}/export`)).cases).toEqual(document.cases);

    const twin = await taskOf(there, PLOTS, task.id);
    await expect.poll(() => evidenceIds(twin), SOON).toEqual(['fay-1']);
    await there.call('DELETE', `${fay.path}/memories/${fay.memoryId}`);
    expect(await evidenceIds(twin)).toEqual([]);
    expect(await evidenceIds()).toContain('fay-1');
  });
}
