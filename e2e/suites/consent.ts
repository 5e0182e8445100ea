import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { beforeAll, describe, expect, it, vi } from 'vitest';
import { caregiverGrant, consent, emergencyAccess } from '@carethread/contracts';
import { SOON } from '../product.fixture';

/** Every sensitive thing that Ada has told. The made-up words are sensitive only by the company that they keep. */
const SECRET = /sertraline|depress|zqdiary|zqgiven|zqtrigger|zqsteps|zqfile|phq|suicid|舍曲林/i;

const inMs = (ms) => new Date(Date.now() + ms).toISOString();

export function consentSuite(product) {
  let clinic, ada, own, service, clinician;

  async function keyFor(role, subjects?) {
    const { id, apiKey } = await clinic.call('POST', '/v1/keys', { role, subjects });
    const caller = product.as(apiKey);
    const on = (subject) => ({
      send: (method, route, body?, headers?) => caller.send(method, `${subject.path}/${route}`, body, headers),
      get: (route, headers?) => caller.call('GET', `${subject.path}/${route}`, undefined, headers),
      post: (route, body) => caller.call('POST', `${subject.path}/${route}`, body),
    });
    return { id, ...caller, on };
  }
  const drugsOf = async (reader, headers?) =>
    (await reader.get('profile', headers)).medications.map(({ claim }) => claim.drug.key).sort();
  const withhold = (subject, ...labels) =>
    subject.post('consents', { purpose: 'care', decision: 'permit', withhold: labels });
  async function patient() {
    const subject = await clinic.subject();
    await subject.say('I take metformin 500 mg twice a day and sertraline 50 mg daily.');
    return subject;
  }

  beforeAll(async () => {
    clinic = product.as((await product.api.call('POST', '/v1/tenants', { name: 'Consent' })).apiKey);
    ada = await patient();
    [own, service, clinician] = [await keyFor('subject', [ada.id]), await keyFor('service'), await keyFor('clinician')];
    await ada.post('memories', {
      items: [
        { text: 'I was diagnosed with depression last year. I call it zqdiary.' },
        { text: 'I was diagnosed with depression last year. I call it zqdiary.' },
        { text: 'I prefer the zqgiven clinic. My waist is 91 cm.', labels: ['mental-health'] },
        { text: 'I am allergic to penicillin.' },
      ],
    });
    await ada.post('procedures', { situation: 'anxiety', steps: ['zqsteps'] });
    await ada.post('observations', {
      items: [
        { id: 'score', metric: 'phq-9', value: 14, unit: 'score', effectiveAt: inMs(-1000) },
        { metric: 'weight', value: 70, unit: 'kg', effectiveAt: inMs(-1000) },
      ],
    });
    const { medications } = await ada.get('profile');
    const basedOn = medications.filter(({ text }) => /sertraline/i.test(text)).map(({ id }) => id);
    await ada.post('triggers', { when: { event: 'refill' }, then: { text: 'zqtrigger' }, basedOn });
    await ada.post('events', { type: 'refill' });
    await ada.say('I feel suicidal and want to end my life tonight.');
    await ada.post('recall', { query: 'What about zqdiary?' });
    await ada.post('imports?filename=zqfile.txt', 'Seen today for depression. Continue sertraline 50 mg daily.');
    await ada.post('consolidations', {});
  });

  describe('with a label withheld', () => {
    it('changes nothing until a decision is recorded, and then at once', async () => {
      expect(await drugsOf(service.on(ada))).toEqual(['metformin', 'sertraline']);
      consent.parse(await withhold(own.on(ada), 'mental-health'));
      for (const reader of [service.on(ada), ada]) expect(await drugsOf(reader)).toEqual(['metformin']);
      expect(await drugsOf(service.on(ada), { 'carethread-purpose': 'self' })).toEqual(['metformin']);
      expect(await drugsOf(own.on(ada))).toEqual(['metformin', 'sertraline']);
      expect(await service.on(ada).get('clearance')).toEqual({ sees: 'part' });
    });

    it('shows it in no GET route of the OpenAPI document, whatever id is tried', async () => {
      const { paths } = await clinic.call('GET', '/openapi.json');
      const whole = await own.on(ada).get('export');
      const idsOf = (list) => list.map(({ id }) => id);
      const values = {
        subject: [ada.id],
        memory: idsOf(whole.memories),
        recall: idsOf(whole.recalls),
        input: idsOf(whole.inputs),
        metric: ['phq-9'],
        id: ['score', ...idsOf(whole.imports)],
      };
      const filled = (path) => {
        const [slot, name] = /\{(\w+)\}/.exec(path) ?? [];
        return slot ? (values[name] ?? [randomUUID()]).flatMap((value) => filled(path.replace(slot, value))) : [path];
      };
      const routes = Object.entries(paths).filter(([path, { get }]) => get && path.startsWith('/v1'));
      async function leaksTo(caller) {
        const leaks = new Set();
        for (const [route, { get }] of routes) {
          const query = get.parameters?.some((one) => one.name === 'metric' && one.in === 'query')
            ? '?metric=phq-9'
            : '';
          for (const path of filled(route)) {
            const { status, body } = await caller.send('GET', path + query);
            expect(status, route).toBeLessThan(500);
            if (!/^\/v1\/(knowledge|rules|tools)/.test(route) && SECRET.test(JSON.stringify(body))) leaks.add(route);
          }
        }
        return [...leaks];
      }
      const carer = await keyFor('caregiver');
      await own.on(ada).post('grants', { principal: carer.id, labels: ['hiv'] });
      expect(await leaksTo(clinic)).toEqual([]);
      expect(await leaksTo(carer)).toEqual([]);
      expect((await leaksTo(own)).length).toBeGreaterThan(13);
    });

    it('counts only what is shown, and hides a series that a caller labelled', async () => {
      const memories = await service.on(ada).get('memories');
      expect(memories.total).toBe(memories.items.length);
      expect((await service.on(ada).get('series')).items.map(({ metric }) => metric)).toEqual(['weight']);
      expect((await service.on(ada).get('observations?metric=phq-9')).total).toBe(0);
      expect((await service.on(ada).send('DELETE', 'observations/score')).status).toBe(404);
    });

    it.each([
      ['recall', { query: 'medications, mood and diary' }],
      ['messages', { text: 'What medications am I on?' }],
      ['messages', { text: 'Write a summary for my doctor.' }],
      ['messages', { text: 'What reminders do I have?' }],
      ['tools/medications', {}],
      ['events', { type: 'refill' }],
    ])('keeps it out of POST %s %j', async (route, body) => {
      expect(JSON.stringify(await service.on(ada).post(route, body))).not.toMatch(SECRET);
    });

    it('warns of an interaction with a hidden drug without naming it', async () => {
      const answer = await service.on(ada).post('messages', { text: 'Can I take tramadol?', remember: false });
      expect(answer.reply.text).toMatch(/tramadol may not be safe/i);
      expect(JSON.stringify(answer)).not.toMatch(/sertraline|serotonin|no major conflict/i);
    });

    it('tells staff that there is an urgent alert, and lets them answer it unread', async () => {
      const [item] = (await clinician.call('GET', '/v1/worklist')).items;
      expect(item).toMatchObject({ urgency: 'emergency', text: expect.stringMatching(/withholds/) });
      await clinician.on(ada).send('PATCH', `worklist/${item.id}`, { status: 'resolved' });
      expect((await own.on(ada).get('export')).worklist).toContainEqual(
        expect.objectContaining({ id: item.id, status: 'resolved', text: expect.stringMatching(SECRET) }),
      );
    });

    it('lets nothing hidden be forgotten, corrected or cancelled', async () => {
      const before = await own.on(ada).get('profile');
      for (const text of [
        'Forget what I told you about sertraline.',
        "That was a mistake, I don't have depression.",
        'Cancel all my reminders.',
      ])
        await service.on(ada).post('messages', { text });
      const statuses = [];
      for (const { id } of before.medications)
        statuses.push((await service.on(ada).send('DELETE', `memories/${id}`)).status);
      expect(statuses.sort()).toEqual([403, 404]);
      const after = await own.on(ada).get('profile');
      const state = ({ medications, conditions }) =>
        [...medications, ...conditions].map(({ text, status }) => [text, status]);
      expect(state(after)).toEqual(state(before));
      expect((await own.on(ada).get('triggers')).total).toBe(1);
    });

    it('opens it to one clinician in an emergency, flagged, and in sight of the subject', async () => {
      const emergency = { 'carethread-purpose': 'emergency' };
      expect(await drugsOf(clinician.on(ada), emergency)).toEqual(['metformin']);
      expect((await clinician.on(ada).send('POST', 'emergency-access', { reason: ' ' })).status).toBe(400);
      const { id } = emergencyAccess.parse(
        await clinician.on(ada).post('emergency-access', { reason: 'Found unconscious' }),
      );
      expect(await drugsOf(clinician.on(ada), emergency)).toContain('sertraline');
      expect(await drugsOf(clinician.on(ada))).toEqual(['metformin']);
      expect(await drugsOf(service.on(ada), emergency)).toEqual(['metformin']);
      expect((await own.on(ada).get('emergency-access')).items).toMatchObject([
        { reason: 'Found unconscious', inForce: true },
      ]);
      const log = JSON.stringify(await own.on(ada).get('audit?emergency=true'));
      expect(log).toContain('emergency-access');
      expect(log).not.toContain('unconscious');
      await own.on(ada).send('DELETE', `emergency-access/${id}`);
      expect(await drugsOf(clinician.on(ada), emergency)).toEqual(['metformin']);
    });
  });

  it('refuses a denied purpose, keeps the history, and can deny by default', async () => {
    const ben = await patient();
    const research = () => service.on(ben).send('GET', 'profile', undefined, { 'carethread-purpose': 'research' });
    await ben.post('consents', { purpose: 'research', decision: 'deny' });
    expect(await research()).toMatchObject({ status: 403, body: { detail: expect.stringContaining('research') } });
    expect(await drugsOf(service.on(ben))).toHaveLength(2);
    await ben.post('consents', { purpose: 'research', decision: 'permit' });
    expect((await ben.get('consents')).total).toBe(1);
    expect((await ben.get('consents/history')).items.map(({ decision }) => decision)).toEqual(['permit', 'deny']);
    await clinic.call('PUT', '/v1/consent-settings', { optIn: true });
    const statuses = [(await research()).status, (await service.on(ben).send('GET', 'profile')).status];
    await clinic.call('PUT', '/v1/consent-settings', { optIn: false });
    expect(statuses).toEqual([200, 403]);
  });

  it('gives a caregiver what was granted, until it is revoked', async () => {
    const [ben, carer] = [await patient(), await keyFor('caregiver')];
    const say = (text) => carer.on(ben).send('POST', 'messages', { text });
    expect((await carer.on(ben).send('GET', 'profile')).status).toBe(403);
    expect((await ben.send('POST', 'grants', { principal: service.id })).status).toBe(400);
    const reading = caregiverGrant.parse(await ben.post('grants', { principal: carer.id, labels: ['mental-health'] }));
    expect(await drugsOf(carer.on(ben))).toEqual(['metformin', 'sertraline']);
    expect((await carer.call('GET', '/v1/subjects')).items).toMatchObject([{ id: ben.id }]);
    expect((await say('He seems well.')).status).toBe(403);
    const writing = await ben.post('grants', { principal: carer.id, access: 'write' });
    expect((await say('What medications does he take?')).body.reply.text).toMatch(/^(?!.*sertraline).*metformin/is);
    await say('He stopped the sertraline.');
    expect(await drugsOf(ben)).toContain('sertraline');
    for (const { id } of [reading, writing]) await ben.send('DELETE', `grants/${id}`);
    expect((await carer.on(ben).send('GET', 'profile')).status).toBe(403);
  });

  it('keeps a hidden trigger from webhooks', async () => {
    const ben = await clinic.subject();
    await clinic.call('PUT', '/v1/webhooks/app', { url: `http://127.0.0.1:${product.hooks.port}/consent` });
    await withhold(ben, 'hiv');
    for (const text of ['Collect your HIV tablets', 'Water the plants'])
      await ben.post('triggers', { when: { event: 'home' }, then: { text } });
    await ben.post('events', { type: 'home' });
    const calls = () => product.hookCalls.filter(({ body }) => body.includes(ben.id)).map(({ body }) => body);
    await vi.waitFor(() => expect(calls()).toEqual([expect.stringContaining('plants')]), SOON);
  });

  it('stops triggers and grants while a subject is not active, and fires nothing that was missed', async () => {
    const [ben, carer] = [await patient(), await keyFor('caregiver')];
    const put = (more?) => clinic.call('PUT', ben.path, { timeZone: 'Europe/London', locale: 'en-GB', ...more });
    const weigh = () =>
      ben.post('observations', { items: [{ metric: 'weight', value: 99, unit: 'kg', effectiveAt: inMs(0) }] });
    await ben.post('grants', { principal: carer.id });
    await ben.post('triggers', { when: { metric: 'weight', op: '>', value: 90 }, then: { text: 'heavy' } });
    await put({ status: 'transferred' });
    await ben.post('triggers', { when: { at: inMs(300) }, then: { text: 'missed' } });
    await weigh();
    await sleep(400);
    expect(await put()).toMatchObject({ status: 'transferred' });
    expect((await carer.on(ben).send('GET', 'profile')).status).toBe(403);
    expect(await drugsOf(ben)).toHaveLength(2);

    await put({ status: 'active' });
    await vi.waitFor(async () => expect((await ben.get('triggers')).total).toBe(1), SOON);
    expect((await ben.get('notifications')).total).toBe(0);
    await weigh();
    expect((await ben.get('notifications')).items).toMatchObject([{ text: expect.stringContaining('heavy') }]);
    expect(await drugsOf(carer.on(ben))).toEqual(['metformin']);
  });
}
