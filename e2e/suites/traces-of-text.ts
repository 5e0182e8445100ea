// Looks for a word everywhere that the product could have left it.
import { Redis } from 'ioredis';
import { Kafka, logLevel } from 'kafkajs';
import { sql } from 'kysely';
import { expect, it } from 'vitest';
import { CLUSTER, SOON } from '../product.fixture';

/** Each table's rows as text, with bytes as they would read if they were not encrypted. */
async function tablesOf(database) {
  const { rows: tables } = await sql`select schemaname || '.' || tablename as name from pg_tables
    where schemaname in ('public', 'bullmq')`.execute(database);
  const places = {};
  for (const { name } of tables) {
    const { rows } = await sql`select t::text as row from ${sql.raw(name)} t`.execute(database);
    places[`table ${name}`] = rows
      .map(({ row }) => row.replace(/\\x([0-9a-f]+)/g, (_all, hex) => Buffer.from(hex, 'hex').toString('latin1')))
      .join('\n');
  }
  return places;
}

async function redisOf(url) {
  const redis = new Redis(url);
  const readers = {
    string: (key) => redis.get(key),
    hash: (key) => redis.hgetall(key),
    list: (key) => redis.lrange(key, 0, -1),
    set: (key) => redis.smembers(key),
    zset: (key) => redis.zrange(key, 0, -1),
    stream: (key) => redis.xrange(key, '-', '+'),
    none: () => undefined,
  };
  const entries = [];
  for (const key of await redis.keys('*')) entries.push(key, await readers[await redis.type(key)](key));
  redis.disconnect();
  return { redis: JSON.stringify(entries) };
}

async function internalTopicsOf(brokers) {
  const kafka = new Kafka({ brokers: brokers.split(','), logLevel: logLevel.NOTHING });
  const [admin, consumer] = [kafka.admin(), kafka.consumer({ groupId: `marker-${Date.now()}` })];
  await admin.connect();
  const topics = (await admin.listTopics()).filter((topic) => topic.startsWith('carethread.internal.'));
  const offsets = (await Promise.all(topics.map((topic) => admin.fetchTopicOffsets(topic)))).flat();
  const total = offsets.reduce((sum, { high, low }) => sum + Number(high) - Number(low), 0);
  const messages = [];
  await consumer.subscribe({ topics, fromBeginning: true });
  await consumer.run({
    eachMessage: async ({ message: { key, value, headers } }) =>
      void messages.push(`${key} ${value} ${Object.values(headers ?? {})}`),
  });
  await expect.poll(() => messages.length, SOON).toBeGreaterThanOrEqual(total);
  await Promise.all([admin.disconnect(), consumer.disconnect()]);
  return { topics: messages.join('\n') };
}

async function everywhere(product) {
  const { port, stack } = CLUSTER ? product : { port: product.port };
  const ports = [port, ...Object.values(stack?.processes ?? {}).flatMap((entry) => entry?.port ?? [])];
  const metrics = await Promise.all(ports.map(async (at) => (await fetch(`http://127.0.0.1:${at}/metrics`)).text()));
  return {
    metrics: metrics.join(),
    ...(stack && (await redisOf(stack.redisUrl))),
    ...(stack && (await internalTopicsOf(stack.kafkaBrokers))),
    ...(await product.inspect(({ database }) => tablesOf(database))),
    log: product.output,
    spans: JSON.stringify(product.spans),
  };
}

export function tracesOfTextSuite(product) {
  it('leaves no word of an erased subject or of an off-the-record message anywhere, and others as they were', async () => {
    const [erased, secret, kept] = ['quillwortine', 'marzipanic', 'bystanderite'];
    const bystander = await product.api.subject({}, kept);
    await bystander.say('I am allergic to latex, and I take ramipril 5 mg.');
    const stateOf = (subject) => Promise.all(['memories', 'triggers'].map((route) => subject.get(route)));
    const textsOf = async (subject) => (await stateOf(subject)).flatMap(({ items }) => items.map(({ text }) => text));
    const before = await textsOf(bystander);

    // The word is in every field that a caller chooses, and not only in the text.
    const ada = await product.api.subject({ identifiers: [{ authority: erased, value: erased }] }, erased);
    await ada.say(`I am allergic to ${erased}. I have crushing chest pain.`, undefined, { id: erased, task: erased });
    await ada.post('memories', { items: [{ text: erased, reasoning: erased, entities: [erased] }] });
    await ada.post('observations', {
      items: [{ id: erased, metric: erased, value: 1, unit: erased, effectiveAt: new Date() }],
    });
    await ada.post('recall', { query: erased });
    await ada.post('triggers', { when: { any: [{ event: erased }, { every: 'P1D' }] }, then: { text: erased } });
    await ada.post('events', { type: erased, data: { [erased]: erased } });
    await ada.post('consolidations', {});
    await ada.post('messages', { text: `Still ${erased}.` }, { prefer: 'respond-async' });
    await product.api.call('DELETE', ada.path);

    const ben = await product.api.subject();
    await ben.say(`Off the record, I have been taking ${secret} from a friend.`);
    await ben.say(`What does ${secret} do?`, undefined, { remember: false });
    expect(JSON.stringify(await ben.get('export'))).not.toContain(secret);
    expect(await textsOf(bystander)).toEqual(before);

    const places = Object.entries(await everywhere(product));
    const holding = (word) => places.filter(([, text]) => text.includes(word)).map(([place]) => place);
    expect(holding(kept)).toContain('table public.subjects');
    expect([holding(erased), holding(secret)]).toEqual([[], []]);
  });
}
