import { randomBytes, randomUUID } from 'node:crypto';
import { CompressionTypes, ConfigResourceTypes } from 'kafkajs';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { inTopicOf, outTopicOf } from '@carethread/bus';
import { binary, ENROLMENT, eventOf, kafkaOn, kafkaTool, structured, TopicClinic } from '../kafka.fixture';
import { CLUSTER, SOON } from '../product.fixture';

const CODECS = ['none', 'gzip', 'snappy', 'lz4', 'zstd'];

const enrolment = (subject, more?) => eventOf('enrolment', subject, { ...ENROLMENT, ...more });
const message = (subject, text, more?) => eventOf('message', subject, { text, ...more });
const reading = (subject, id, value) =>
  eventOf('observations', subject, {
    items: [{ id, metric: 'glucose', value, unit: 'mg/dL', effectiveAt: new Date().toISOString() }],
  });
const kindOf = ({ type }) => type.replace(/^carethread\.|\.v1$/g, '');

export function topicsSuite(product) {
  it('serves its AsyncAPI document without a key', async () => {
    const { channels } = await product.as(undefined).call('GET', '/asyncapi.json');
    expect(channels.in.address).toBe('carethread.{tenant}.in.v1');
  });
  describe.runIf(CLUSTER)('of a tenant made while running', () => clinicSuite(product));
}

function clinicSuite(product) {
  let clinic, api, kafka;
  const stored = (subject, route = '') => api.send('GET', `/v1/subjects/${subject}${route}`);

  beforeAll(async () => {
    const { id, apiKey } = await product.api.call('POST', '/v1/tenants', { name: 'By event' });
    [api, kafka] = [product.as(apiKey), kafkaOn(product.stack.kafkaBrokers)];
    clinic = await new TopicClinic(kafka, id).connect();
  });
  afterAll(() => clinic?.close());

  it.each([
    ['structured', structured],
    ['binary', binary],
  ])('holds a conversation in %s mode, in order and correlated', async (ada, mode) => {
    const told = { ...message(ada, 'I am allergic to penicillin.'), correlationid: 'visit-7' };
    const events = [enrolment(ada), told, message(ada, 'What am I allergic to?')];
    const [, , answer] = await clinic.ask(events, mode);
    expect(answer.data.reply.text).toMatch(/penicillin/i);
    const heard = clinic.heard.filter(({ key }) => key === ada);
    expect(heard.map((event) => [kindOf(event), event.causationid, event.correlationid])).toEqual([
      ['input.accepted', events[0].id, events[0].id],
      ['reply', told.id, 'visit-7'],
      ['memory.changed', told.id, 'visit-7'],
      ['reply', events[2].id, events[2].id],
    ]);
    expect(heard[2].data.changed).toMatchObject([{ section: 'allergies', text: expect.stringMatching(/penicillin/i) }]);
  });

  it('tells of what a route changes and forgets', async () => {
    const ada = await api.subject();
    await ada.say('I am allergic to kiwi.');
    const { data } = await clinic.awaited(({ key, data }) => key === ada.id && data.changed?.length);
    await api.call('DELETE', `${ada.path}/memories/${data.changed[0].id}`);
    await clinic.awaited((event) => event.data.removed?.includes(data.changed[0].id));
  });

  it('names the alerts and firings that an event caused, and takes a correction', async () => {
    const ada = await api.subject();
    await ada.post('triggers', { when: { event: 'visit' }, then: { text: 'Bring the meter.' } });
    const answers = await clinic.ask([
      reading(ada.id, 'g1', 41),
      eventOf('correction', ada.id, { readingId: 'g1', value: 141, unit: 'mg/dL' }),
      eventOf('event', ada.id, { type: 'visit' }),
    ]);
    const caused = answers.map(({ data }) => clinic.awaited(({ id }) => id === data.notificationIds[0]));
    expect((await Promise.all(caused)).map(kindOf)).toEqual(['alert', 'alert', 'trigger.fired']);
    expect((await ada.get('observations?metric=glucose')).items).toMatchObject([{ value: 141 }]);
  });

  it('imports a record for its subject, routes one by identifier, and rejects a broken one', async () => {
    const ada = randomUUID();
    const allergy = { resourceType: 'AllergyIntolerance', code: { text: 'Latex' }, recordedDate: '2024-02-03' };
    const result = [
      'MSH|^~\\&|LAB|NORTH|||20240304101500+0000||ORU^R01|m1|P|2.5.1',
      'PID|1||70412^^^NORTH^MR||Quill^Ada',
      'OBR|1||r1|2345-7^Glucose^LN|||20240304080000+0000',
      'OBX|1|NM|2345-7^Glucose^LN||104|mg/dL|||||F',
    ].join('\r');
    await clinic.ask([enrolment(ada, { identifiers: [{ authority: 'NORTH', value: '70412' }] })]);
    const [named, broken] = await clinic.ask([
      eventOf('record', ada, allergy),
      eventOf('record', ada, undefined, { data_base64: btoa('{"resourceType":"Bundle","entry":[{') }),
    ]);
    const [routed] = await clinic.ask([eventOf('record', undefined, Buffer.from(result))], binary);
    expect([named, broken, routed].map(kindOf)).toEqual(['input.accepted', 'input.rejected', 'input.accepted']);
    expect(JSON.stringify((await stored(ada, '/profile')).body.allergies)).toMatch(/latex/i);
    await expect.poll(async () => (await stored(ada, '/observations?metric=glucose')).body.total, SOON).toBe(1);
  });

  it('records a consent, holds the topics to it, and lets no replay overturn a later one', async () => {
    const ada = randomUUID();
    const consent = (more) => eventOf('consent', ada, { purpose: 'care', decision: 'permit', ...more });
    const first = consent({ withhold: ['mental-health'] });
    await clinic.ask([enrolment(ada), message(ada, 'I take sertraline 50 mg. I take ramipril 5 mg.')]);
    const [recorded, answer] = await clinic.ask([first, message(ada, 'What medications do I take?')]);
    expect(recorded.data.result).toMatchObject({ kind: 'consent', withhold: ['mental-health'] });
    expect(answer.data.reply.text).toMatch(/ramipril/i);
    expect(JSON.stringify(answer.data)).not.toMatch(/sertraline/i);

    await clinic.ask([consent({ decision: 'deny' })]);
    await clinic.produce([structured(first)]);
    const [refused] = await clinic.ask([message(ada, 'What medications do I take?')]);
    expect([kindOf(refused), refused.data.status]).toEqual(['input.rejected', 403]);
    expect((await stored(ada, '/consents/history')).body.items).toMatchObject([
      { decision: 'deny' },
      { decision: 'permit' },
    ]);
  });

  it('does nothing twice, and refuses an id that is used for something else', async () => {
    const ada = randomUUID();
    const told = message(ada, 'I had a headache today.');
    await clinic.produce([enrolment(ada), told, told, { ...told, data: { text: 'I have gout.' } }].map(structured));
    await clinic.ask([reading(ada, 'last', 100)]);
    expect(clinic.answersTo(told).map(({ data }) => data.status)).toEqual([undefined, 409]);
    expect((await stored(ada, '/memories?layer=L4')).body.items).toMatchObject([{ sourceIds: [expect.any(String)] }]);
  });

  it('rejects what is malformed, with its cause, and goes on', async () => {
    const ada = randomUUID();
    const early = message(ada, 'Hello.');
    const bad = [early, eventOf('message', ada, { txt: 'Hi' }), eventOf('gossip', ada, {}), reading(ada, 'g', -4)];
    await clinic.produce([{ key: ada, value: '{"specversion' }, { key: ada, value: null }, ...bad.map(structured)]);
    await clinic.awaited(({ causationid }) => causationid === early.id);
    const [, mended] = await clinic.ask([enrolment(ada), early]);
    expect(clinic.heard.filter(({ key }) => key === ada).map(({ data }) => data.detail)).toEqual([
      ...[/not valid JSON/, /one CloudEvent/, /enrolment first/, /data\.text/, /^type:/, /items\[0\]\.value/].map(
        (cause) => expect.stringMatching(cause),
      ),
      undefined,
      undefined,
    ]);
    expect(kindOf(mended)).toBe('reply');
  });

  it('rejects a batch that would decompress to over the limit, and goes on', async () => {
    const value = Buffer.alloc(12 * 2 ** 20, ' ');
    const messages = [1, 2, 3].map(() => ({ key: 'after-the-batch', value }));
    await clinic.produce(messages, { compression: CompressionTypes.GZIP });
    expect((await clinic.ask([enrolment('after-the-batch')])).map(kindOf)).toEqual(['input.accepted']);
    await clinic.awaited(({ data }) => /over 32 MB/.test(data.detail));
  });

  it('reads on after a backlog has made it pause', async () => {
    const ada = randomUUID();
    const bulky = [1, 2].map(() => ({ ...enrolment(ada), padding: ' '.repeat(9 * 2 ** 20) }));
    await clinic.produce(bulky.map(structured), { compression: CompressionTypes.GZIP });
    await clinic.awaited(({ causationid }) => causationid === bulky[1].id);
    expect((await clinic.ask([enrolment(ada)])).map(kindOf)).toEqual(['input.accepted']);
  });

  it('takes the tenant from the topic, whatever the event says', async () => {
    const { id, apiKey } = await product.api.call('POST', '/v1/tenants', { name: 'Other' });
    const ada = randomUUID();
    await clinic.ask([{ ...enrolment(ada), source: `/carethread/${id}`, tenantid: id, tenantId: id }]);
    expect((await stored(ada)).status).toBe(200);
    expect((await product.as(apiKey).send('GET', `/v1/subjects/${ada}`)).status).toBe(404);
  });

  it('answers what is not to be remembered, keeps none of it, and says where it stays', async () => {
    const ada = randomUUID();
    const secret = message(ada, 'I have crushing chest pain after taking zanzibarite.', { remember: false });
    const [, { data }] = await clinic.ask([enrolment(ada), secret]);
    expect(data).toMatchObject({ reply: { urgency: 'emergency' }, warnings: [expect.stringMatching(/broker holds/)] });
    expect(JSON.stringify([data.context, (await stored(ada, '/export')).body])).not.toContain('zanzibarite');
  });

  it('lets no replay bring back an erased subject, and lets a new enrolment start afresh', async () => {
    const ada = randomUUID();
    const history = [enrolment(ada), message(ada, 'I have gout.'), eventOf('erasure', ada, undefined)];
    const [, , erased] = await clinic.ask(history);
    expect(erased.data.result).toMatchObject({ scope: 'subject', signature: expect.any(String) });
    await clinic.produce(history.slice(0, 2).map(structured));
    expect((await clinic.ask([message(ada, 'Hello?')]))[0].data.status).toBe(404);

    const again = [enrolment(ada), eventOf('erasure', ada, undefined), enrolment(ada)];
    expect((await clinic.ask(again)).map(kindOf)).toEqual(again.map(() => 'input.accepted'));
    await clinic.produce(history.map(structured));
    await clinic.ask([reading(ada, 'last', 100)]);
    expect((await stored(ada, '/profile')).body.conditions).toEqual([]);
  });

  it('rejects an enrolment that was in flight when its subject was erased over HTTP', async () => {
    const ada = await api.subject();
    const late = enrolment(ada.id);
    // An open transaction holds the record back from Carethread, though the broker has stamped it.
    const producer = kafka.producer({ transactionalId: randomUUID(), maxInFlightRequests: 1, idempotent: true });
    onTestFinished(() => producer.disconnect());
    await producer.connect();
    const transaction = await producer.transaction();
    await transaction.send({ topic: inTopicOf(clinic.tenantId), messages: [structured(late)] });
    await api.call('DELETE', ada.path);
    await transaction.commit();
    expect((await clinic.awaited(({ causationid }) => causationid === late.id)).data.status).toBe(410);
    expect((await stored(ada.id)).status).toBe(404);
  });

  it("reads Kafka's own console producer in every codec, and is read by its console consumer", async () => {
    const server = ['--bootstrap-server', product.stack.kafkaBrokers];
    // Repeats and noise, over several of each codec's blocks.
    const padding = 'ab'.repeat(100_000) + randomBytes(100_000).toString('hex');
    for (const codec of CODECS) {
      const events = [{ ...enrolment(codec), padding }, message(codec, '我对青霉素过敏。')];
      const options = ['--topic', inTopicOf(clinic.tenantId), '--compression-codec', codec];
      const lines = events.map((event) => `${codec}\t${JSON.stringify(event)}\n`).join('');
      await kafkaTool('console-producer', [...server, ...options, '--property', 'parse.key=true'], lines);
    }
    const isChange = (event, codec) => event.subject === codec && kindOf(event) === 'memory.changed';
    for (const codec of CODECS) await clinic.awaited((event) => isChange(event, codec));

    const ids = clinic.heard.map(({ id }) => id);
    const options = ['--topic', outTopicOf(clinic.tenantId), '--from-beginning', '--max-messages', String(ids.length)];
    const lines = (await kafkaTool('console-consumer', [...server, ...options])).split('\n');
    const read = lines.filter((line) => line.startsWith('{')).map((line) => JSON.parse(line));
    expect(CODECS.map((codec) => read.find((event) => isChange(event, codec)).data.changed[0].text)).toEqual(
      CODECS.map(() => expect.stringMatching(/penicillin|青霉素/i)),
    );
  });

  it('keeps both topics for a day, deletes them with their tenant, and serves the next', async () => {
    const admin = kafka.admin();
    onTestFinished(() => admin.disconnect());
    await admin.connect();
    const names = [inTopicOf(clinic.tenantId), outTopicOf(clinic.tenantId)];
    const { resources } = await admin.describeConfigs({
      resources: names.map((name) => ({ type: ConfigResourceTypes.TOPIC, name, configNames: ['retention.ms'] })),
    });
    expect(resources.map(({ configEntries }) => configEntries[0].configValue)).toEqual(['86400000', '86400000']);
    await clinic.close();
    await product.api.call('DELETE', `/v1/tenants/${clinic.tenantId}`);
    await expect.poll(async () => (await admin.listTopics()).filter((name) => names.includes(name)), SOON).toEqual([]);

    const { id } = await product.api.call('POST', '/v1/tenants', { name: 'Next' });
    clinic = await new TopicClinic(kafka, id).connect();
    expect((await clinic.ask([enrolment('ada')])).map(kindOf)).toEqual(['input.accepted']);
  });
}
