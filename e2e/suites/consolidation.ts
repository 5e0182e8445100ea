import { expect, it } from 'vitest';
import { responses } from '@carethread/contracts';
import { FOR_EMBEDDED, SOON } from '../product.fixture';

const DAY = 86_400_000;
const START = Math.floor(Date.now() / DAY) * DAY - 102 * DAY;
const at = (day, hour = 9) => new Date(START + day * DAY + hour * 3_600_000).toISOString();

/** The test product's windows wait a day for this task, so that only a request runs them. */
const SLOW = 'slow';

const actionsOf = ({ log }) => log.map(({ action }) => action);
const all = async (subject, layer) => (await subject.get(`memories?layer=${layer}&limit=1000`)).items;
const store = (subject, ...items) =>
  subject.post('memories', { items: items.map((item) => ({ task: SLOW, ...item })) });

async function withPattern(api) {
  const ada = await api.subject({ timeZone: 'UTC' });
  const items = Array.from({ length: 100 }, (_, day) => ({
    id: `day-${day}`,
    occurredAt: at(day),
    text: `Fasting glucose ${110 + ((day * 4) % 9) + (day % 5 === 1 ? 30 : 0)} mg/dL.${day % 5 === 1 ? ' Late dinner last night.' : ''}`,
  }));
  await store(ada, ...items);
  return ada;
}

export function consolidationSuite(product) {
  const { api } = product;

  it("runs each task's window at its own interval, and rehearses, explains and undoes one", async () => {
    const ada = await api.subject();
    await store(
      ada,
      { id: 'a', text: 'I am allergic to kiwi.', occurredAt: at(0) },
      { id: 'b', text: "For the record, I've got a kiwi allergy", occurredAt: at(40) },
    );
    await store(ada, { text: 'The gate needs oiling.', task: 'chores' });
    await expect
      .poll(async () => (await ada.get('consolidations')).items, SOON)
      .toMatchObject([{ considered: 1, log: [] }]);

    const versions = async () => (await all(ada, 'L4')).map(({ revision, status }) => [revision, status]);
    const before = await versions();
    const rehearsal = responses.windowLog.parse(await ada.post('consolidations', { dryRun: true }));
    expect(rehearsal.log).toMatchObject([{ action: 'merged', texts: ['I am allergic to kiwi.', expect.any(String)] }]);
    expect(await versions()).toEqual(before);
    expect((await ada.get('consolidations')).total).toBe(1);

    const window = await ada.post('consolidations', {});
    expect(window.log).toEqual(rehearsal.log);
    await store(ada, { id: 'c', text: 'I have gout.' });
    const undone = await ada.post(`consolidations/${window.id}/undo`);
    expect(actionsOf(undone)).toEqual(['undone']);
    expect(actionsOf(await ada.post('consolidations', {}))).toEqual([]);
    expect((await all(ada, 'L4')).map(({ status }) => status)).toEqual(Array(4).fill('active'));
    expect((await ada.send('POST', `consolidations/${undone.id}/undo`)).status).toBe(409);
    expect((await ada.send('POST', `consolidations/${rehearsal.id}/undo`)).status).toBe(404);

    await ada.send('DELETE', `memories/${(await ada.get('profile')).allergies[0].id}`);
    const { items } = await ada.get('consolidations');
    expect(items.find(({ id }) => id === window.id)).toMatchObject({
      undoneBy: undone.id,
      log: [{ texts: [null, null] }],
    });
    expect(JSON.stringify(await ada.get('export'))).not.toMatch(/kiwi/i);
  });

  it('infers a pattern, which forgetting and correcting a source reach at once', async () => {
    const ada = await withPattern(api);
    expect((await ada.post('consolidations', { dryRun: true })).log[0].texts[0]).toMatch(/late dinner: 20 of 20/);
    expect((await ada.get('patterns')).total).toBe(0);
    await ada.post('consolidations', {});
    const [pattern] = (await ada.get('patterns')).items;
    expect(JSON.stringify(await ada.get('profile'))).not.toContain(pattern.id);
    const recalled = await ada.post('recall', { query: 'Do late dinners affect my fasting glucose?' });
    expect(recalled.text).toMatch(/20 of 20/);

    await ada.send('DELETE', `memories/${pattern.episodeIds[0]}`);
    expect(JSON.stringify(await ada.get('export'))).not.toMatch(/20 of 20 times/);
    await expect.poll(async () => (await ada.get('patterns')).items[0]?.text, SOON).toMatch(/19 of 19/);

    await ada.send('PATCH', `memories/${pattern.episodeIds[1]}`, {
      text: 'Fasting glucose 101 mg/dL. Late dinner last night.',
    });
    expect(JSON.stringify(await ada.get('patterns'))).not.toMatch(/19 of 19/);
    await ada.post('consolidations', {});
    expect((await ada.get('patterns')).items[0].text).toMatch(/18 of 19/);

    await ada.send('DELETE', `memories/${pattern.id}`);
    await ada.post('consolidations', {});
    expect(JSON.stringify(await ada.get('export'))).not.toMatch(/than usual/);
    expect(await all(ada, 'L4')).toHaveLength(100);
  });

  it('finds a pattern in a dense series from a device', async () => {
    const ada = await api.subject({ timeZone: 'UTC' });
    const days = Array.from({ length: 100 }, (_, day) => day);
    await store(
      ada,
      ...days.filter((day) => day % 5 === 0).map((day) => ({ text: 'Had two beers.', occurredAt: at(day, 21) })),
    );
    const items = Array.from({ length: 100 * 48 }, (_, half) => {
      const day = Math.floor(half / 48);
      return {
        metric: 'heart-rate',
        unit: '/min',
        value: 60 + (day % 3) + (day % 5 === 1 ? 9 : 0),
        effectiveAt: at(0, half / 2),
      };
    });
    await ada.post('observations', { items, backfill: true });
    await expect
      .poll(async () => (await ada.get('patterns')).items, SOON)
      .toMatchObject([{ association: { lag: 1, direction: 'higher' } }]);
  });

  it.runIf(FOR_EMBEDDED)(
    'loses nothing when windows race messages and each other, and the process is killed',
    async () => {
      const ada = await api.subject({ timeZone: 'UTC' });
      const later = { prefer: 'respond-async' };
      const ids = Array.from({ length: 24 }, (_, index) => `m${index}`);
      for (const [index, id] of ids.entries()) {
        const item = { id, text: index % 2 ? 'Fed the hens.' : 'Locked the shed.', occurredAt: at(0, index / 2) };
        await Promise.all([ada.post('memories', { items: [item] }, later), ada.post('consolidations', {}, later)]);
        if (index !== 15) continue;
        await product.stop('SIGKILL');
        await product.start();
      }
      await ada.post('consolidations', {});
      const episodes = await all(ada, 'L4');
      const standing = episodes.filter(({ status }) => status === 'active');
      expect([episodes.length, standing.length]).toEqual([24, 2]);
      expect(standing.flatMap(({ sourceIds }) => sourceIds).sort()).toEqual(ids.toSorted());
      expect((await ada.get('consolidations')).items.flatMap(actionsOf)).toEqual(Array(22).fill('merged'));
    },
  );

  it('demotes a named speaker wherever trust is read, and lifts it', async () => {
    const tenant = product.as((await api.call('POST', '/v1/tenants', { name: 'demoting' })).apiKey);
    const ada = await tenant.subject();
    const speaker = { role: 'clinician', name: 'Dr Vane' };
    await store(ada, { text: 'Patient has gout.', speaker });
    const [gout] = (await ada.get('profile')).conditions;
    const trigger = await ada.post('triggers', { when: { event: 'visit' }, then: { text: 'Ask' }, basedOn: [gout.id] });

    expect(await tenant.call('PUT', '/v1/demotions/Dr%20Vane', { factor: 0.2 })).toMatchObject({ subjects: 1 });
    await store(ada, { text: 'Patient has asthma.', speaker });
    const trusts = async () => (await ada.get('profile')).conditions.map(({ trust }) => trust);
    expect(await trusts()).toEqual([0.19, 0.19]);
    expect((await tenant.call('GET', '/v1/worklist')).items).toMatchObject([{ kind: 'review', triggerId: trigger.id }]);
    expect((await api.call('GET', '/v1/demotions')).total).toBe(0);
    expect((await tenant.send('PUT', '/v1/demotions/device', { factor: 2 })).status).toBe(400);
    const service = product.as((await tenant.call('POST', '/v1/keys', { role: 'service' })).apiKey);
    expect((await service.send('PUT', '/v1/demotions/device', { factor: 0 })).status).toBe(403);

    await tenant.call('DELETE', '/v1/demotions/Dr%20Vane');
    await expect.poll(trusts, SOON).toEqual([0.95, 0.95]);
  });

  it.each([
    [700, []],
    [2, ['disputed']],
  ])("weighs a denial against an expert's word from %i days before", async (days, statuses) => {
    const ada = await api.subject();
    await store(ada, { text: 'Patient has asthma.', speaker: { role: 'clinician' }, occurredAt: at(-days) });
    await store(ada, { text: 'I do not have asthma.', occurredAt: at(0) });
    await ada.post('consolidations', {});
    expect((await ada.get('profile')).conditions.map(({ status }) => status)).toEqual(statuses);
  });

  it('honours every decay condition', async () => {
    const agent = await api.subject({ kind: 'agent' });
    const decays = {
      never: 'never',
      timed: 'after P10D',
      keyed: 'when superseded',
      used: 'when unused P10D',
      idle: 'when unused P10D',
      event: 'on event release',
    };
    const texts = {
      never: 'Logo is teal',
      timed: 'Lift is shut',
      keyed: 'Standup at nine',
      used: 'Printer needs toner',
      idle: 'Parking behind depot',
      event: 'Branch frozen',
    };
    await store(
      agent,
      ...Object.entries(decays).map(([key, decay]) => ({ key, decay, text: texts[key], occurredAt: at(0) })),
    );
    await agent.post('recall', { query: 'printer toner', at: at(8), limit: 1 });
    await agent.post('events', { type: 'release', occurredAt: at(6) });
    await store(agent, { key: 'keyed', text: 'Standup at ten', occurredAt: at(6) });
    const held = async (day) => (await agent.get(`profile?asOf=${at(day)}`)).notes.map(({ text }) => text).sort();
    expect(await held(5)).toEqual(Object.values(texts).sort());
    expect(await held(12)).toEqual([texts.never, texts.used, 'Standup at ten']);
    expect(await held(19)).toEqual([texts.never, 'Standup at ten']);
  });

  it("keeps an agent's procedure through success, revision and failure", async () => {
    const agent = await api.subject({ kind: 'agent' });
    const body = { id: 'p', steps: ['Drain the queue', 'Restart the worker'], situation: 'stuck export' };
    const { id, ...written } = await agent.post('procedures', body);
    expect(written).toMatchObject({ standing: 'untried', steps: body.steps, outcomes: [] });
    expect((await agent.post('procedures', body)).id).toBe(id);
    const report = (outcome) => agent.post(`procedures/${id}/outcomes`, outcome);
    expect(await report({ result: 'worked' })).toMatchObject({ id, standing: 'works' });
    expect(await report({ result: 'failed', effect: 'timed out', revisedSteps: ['Roll back'] })).toMatchObject({
      id,
      standing: 'untried',
      steps: ['Roll back'],
    });
    expect(await report({ result: 'failed' })).toMatchObject({ id, standing: 'failed', steps: ['Roll back'] });

    const { items } = await agent.get('procedures');
    expect(items).toHaveLength(1);
    expect(items[0].outcomes.map(({ result }) => result)).toEqual(['worked', 'failed', 'failed']);
    expect(items[0].revisions.map(({ standing }) => standing)).toEqual(['untried', 'works', 'untried']);
    expect((await agent.post('recall', { query: 'stuck export' })).text).toMatch(
      /Did not work for stuck export: Roll back/,
    );

    const statusOf = async (route, sent) => (await agent.send('POST', route, sent)).status;
    expect(await statusOf('procedures', { steps: [] })).toBe(400);
    expect(await statusOf(`procedures/${id}/outcomes`, { result: 'worked', occurredAt: at(0) })).toBe(400);
    expect(await statusOf(`procedures/${items[0].episodeIds[0]}/outcomes`, { result: 'worked' })).toBe(404);
  });
}
