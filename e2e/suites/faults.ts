import { randomUUID } from 'node:crypto';
import { Kafka, logLevel, Partitioners } from 'kafkajs';
import { expect, it } from 'vitest';
import { replay, topicOf } from '@carethread/bus';
import { CLUSTER, FOR_CLUSTER, FOR_EMBEDDED, SOON } from '../product.fixture';

const MESSAGES = 40;
const KILL_AFTER = 25;

const diaryEntry = (index) => ({
  id: `day-${index}`,
  text: `Pulse ${50 + index} this morning.`,
  occurredAt: new Date(Date.UTC(2025, 0, 1 + index, 9)).toISOString(),
});

async function produceGarbage({ kafkaBrokers }) {
  const producer = new Kafka({ brokers: [kafkaBrokers].flat(), logLevel: logLevel.NOTHING }).producer({
    createPartitioner: Partitioners.DefaultPartitioner,
  });
  await producer.connect();
  await producer.send({
    topic: topicOf('input.received'),
    messages: [0, 1, 2, 3, 4, 5].map((partition) => ({ partition, value: '{not json' })),
  });
  await producer.disconnect();
}

export function faultsSuite(product) {
  const { api } = product;

  it.runIf(FOR_CLUSTER)('sets poison events aside, blocking nobody, and replays one once it can succeed', async () => {
    const [ada, ben] = [await api.subject(), await api.subject()];
    const inputId = randomUUID();
    if (CLUSTER) await produceGarbage(product.stack);
    await product.inspect(async ({ store, tenantId }) => {
      await store.change({ tenantId, externalId: ada.id }, async ({ inputs, mailbox }) => {
        await mailbox.emit('input.received', { inputId: 'not an id' });
        await inputs.enqueue(inputId, {
          request: { kind: 'memories', utterances: [{ speaker: {}, text: null }] },
          outcome: {},
        });
      });
    });

    await ben.say('I have gout.');
    const { reply } = await ada.say('I am allergic to kiwi.');
    expect(reply.text).toMatch(/incomplete/i);
    expect((await ada.get('profile')).allergies).toHaveLength(1);
    expect((await ada.get(`inputs/${inputId}`)).status).toBe('failed');

    await product.inspect(async ({ store, tenantId }) => {
      const letters = await store.deliveries.deadLetters();
      expect(letters.filter(({ event }) => !event)).toHaveLength(CLUSTER ? 7 : 1);
      const letter = letters.find(({ event }) => event);
      expect(letter).toMatchObject({ consumer: 'perception', event: { data: { inputId } } });
      // Stands in for the release that mends the handler.
      await store.change({ tenantId, externalId: ada.id }, async ({ inputs }) => {
        await inputs.resume(inputId);
        const utterance = {
          sourceId: 'late',
          episodeId: randomUUID(),
          occurredAt: '2025-01-01T00:00:00.000Z',
          speaker: { role: 'subject' },
          text: 'I have asthma.',
          tasks: [],
          entities: [],
        };
        await inputs.save({ ...(await inputs.open(inputId)), request: { kind: 'memories', utterances: [utterance] } });
        await inputs.fail(inputId);
      });
      expect(await replay(store, letter)).toBe('replayed');
    });
    await expect.poll(async () => (await ada.get('profile')).conditions, SOON).toMatchObject([{ sourceIds: ['late'] }]);
  });

  // The short chaos run kills the cluster's services.
  it.runIf(FOR_EMBEDDED)(
    'holds every acknowledged message exactly once after kill -9 in the middle of a replay',
    async () => {
      const subjects = [await api.subject(), await api.subject(), await api.subject()];
      const acknowledged = subjects.map(() => []);
      let killed;
      // The first subject waits for each reply. The others do not, so that the kill finds events in every stage.
      await Promise.all(
        subjects.map(async (subject, place) => {
          for (let index = 0; index < MESSAGES && !killed; index++) {
            const answer = await subject
              .send('POST', 'messages', diaryEntry(index), place ? { prefer: 'respond-async' } : {})
              .catch(() => undefined);
            if (answer?.status < 300) acknowledged[place].push(`day-${index}`);
            if (acknowledged[0].length > 0 && acknowledged[1].length >= KILL_AFTER) killed ??= product.stop('SIGKILL');
          }
          if (place === 0) killed ??= product.stop('SIGKILL');
        }),
      );
      await killed;
      await product.start();

      for (const [place, subject] of subjects.entries()) {
        const stored = async () =>
          (await subject.get('memories?layer=L4')).items.flatMap(({ sourceIds }) => sourceIds).reverse();
        // A write waits for those before it, so this is answered once the backlog has drained.
        await subject.post('consolidations', {});
        expect(acknowledged[place].length).toBeGreaterThan(0);
        expect((await stored()).slice(0, acknowledged[place].length)).toEqual(acknowledged[place]);

        const diary = Array.from({ length: MESSAGES }, (_, index) => diaryEntry(index));
        for (const entry of diary) await subject.post('messages', entry);
        expect(await stored()).toEqual(diary.map(({ id }) => id));
        expect((await subject.get('observations?metric=heart-rate')).total).toBe(MESSAGES);
      }
    },
  );

  it.runIf(FOR_EMBEDDED)(
    'runs on lexical recall without the embedder, says so, and embeds the backlog when it is back',
    async () => {
      expect(await product.stop()).toBe(0);
      await product.start({ CARETHREAD_EMBEDDING_MODEL: '/no/such/model' });
      expect((await api.call('GET', '/readyz')).embedder).toMatch(/lexical/);
      const ada = await api.subject();
      await ada.say('A storm took three slates off the roof.');
      const recalled = async (query) => (await ada.post('recall', { query })).items.length;
      expect([await recalled('slates'), await recalled('wind damage to house')]).toEqual([1, 0]);

      await product.stop();
      await product.start();
      if ((await api.call('GET', '/readyz')).embedder === 'ready')
        await expect.poll(() => recalled('wind damage to house'), SOON).toBe(1);
    },
  );
}
