// Nothing here is timed: the endpoint holds some calls open, and the tests show what finishes before it lets them go.
import { afterEach, beforeEach, expect, it } from 'vitest';
import { says } from '@carethread/models/testing';
import { CLUSTER, SOON } from '../product.fixture';

/** With one partition, every subject shares it. */
export const FAIRNESS_SETTINGS = {
  CARETHREAD_KAFKA_PARTITIONS: '1',
  CARETHREAD_BACKFILL_CONCURRENCY: '1',
  CARETHREAD_LIVE_CONCURRENCY: '3',
  CARETHREAD_LLM_CONCURRENCY: '2',
  CARETHREAD_SUBJECT_WAITING_INPUTS: '3',
  CARETHREAD_TENANT_WAITING_INPUTS: '4',
  CARETHREAD_DRAIN_DELAY_SECONDS: CLUSTER ? '0' : '3',
};

const RED_FLAG = 'I have crushing chest pain spreading to my left arm.';
const LATER = { prefer: 'respond-async' };

export function fairnessSuite(product, endpoint) {
  const { api } = product;
  let held, holding, subjects;

  function release() {
    holding = false;
    for (const answer of held.splice(0)) answer();
  }
  async function subject() {
    const one = await api.subject();
    await one.post('consents', { purpose: 'outside-llm', decision: 'permit' });
    subjects.push(one);
    return one;
  }
  const backfill = (to, id, text = 'I walked slowly to the shops.') =>
    to.send('POST', 'messages', { id, text, backfill: true }, LATER);
  const untilHeld = (count) => expect.poll(() => held.length, SOON).toBe(count);
  /** A consolidation waits for everything before it. */
  const drained = (of) => of.post('consolidations', {});
  const learned = async (of) => (await of.get('export')).inputs.filter(({ status }) => status === 'settled').length;

  beforeEach(() => {
    [held, holding, subjects] = [[], true, []];
    endpoint.play({
      propose(response, heard) {
        const answer = () => says({ statements: [] })(response, heard);
        return holding && heard.data.text.includes('slowly') ? held.push(answer) : answer();
      },
    });
  });
  afterEach(async () => {
    release();
    await Promise.all(subjects.map(drained));
  });

  it("answers others while the model is slow for some, and keeps a slow subject's order", async () => {
    const [ada, ben, cy] = [await subject(), await subject(), await subject()];
    await ada.post('messages', { id: 'first', text: 'My knee is slowly getting better.' }, LATER);
    const second = await ada.post('messages', { id: 'second', text: 'I have asthma.' }, LATER);
    await untilHeld(1);
    expect((await cy.say('I have gout.')).warnings ?? []).toEqual([]);

    await ben.post('messages', { text: 'I am slowly losing weight.' }, LATER);
    await untilHeld(2);
    const { reply, warnings } = await cy.say(RED_FLAG);
    expect([reply.urgency, warnings]).toEqual(['emergency', [expect.stringContaining('rate-limited')]]);
    expect((await ada.get(`inputs/${second.id}`)).status).toBe('queued');
  });

  it("answers a red flag ahead of the subject's own backfill, which then finishes in order", async () => {
    const [ada, ben, cy] = [await subject(), await subject(), await subject()];
    await backfill(ben, 'ben-1');
    await untilHeld(1);
    const ids = ['day-1', 'day-2', 'day-3'];
    for (const [index, id] of ids.entries()) await backfill(ada, id, `Pulse ${60 + index} this morning.`);

    for (const one of [ada, ben, cy]) {
      const { reply, notifications } = await one.say(RED_FLAG, undefined, { id: 'flag' });
      expect([reply.urgency, notifications.length]).toEqual(['emergency', 1]);
      expect(await learned(one)).toBe(1);
    }
    const answerTo = async (one) =>
      (await one.say('What am I allergic to?', undefined, { remember: false })).reply.text;
    expect(await answerTo(ada)).toMatch(/still taking in your earlier history/);
    expect(await answerTo(cy)).not.toMatch(/incomplete/);
    release();
    await drained(ada);
    const episodes = (await ada.get('memories?layer=L4')).items.flatMap(({ sourceIds }) => sourceIds);
    expect(episodes.reverse()).toEqual(['flag', ...ids]);
  });

  it('forgets what was still in the backfill when it was asked to', async () => {
    const ada = await subject();
    await backfill(ada, 'one');
    await backfill(ada, 'two', 'I have gout.');
    await untilHeld(1);
    const { id } = await ada.post('messages', { text: 'Please forget that I have gout.' }, LATER);
    await expect.poll(async () => (await ada.get(`inputs/${id}`)).status, SOON).toBe('queued');
    release();
    await drained(ada);
    expect((await ada.get('profile')).conditions).toEqual([]);
  });

  it("refuses writes beyond a subject's and a tenant's limit, but no red flag, and takes them later", async () => {
    const [ada, ben] = [await subject(), await subject()];
    const refused = (of) => ({ status: 429, body: { detail: expect.stringContaining(`this ${of} is at its limit`) } });
    for (const id of ['a0', 'a1', 'a2', 'a3']) expect((await backfill(ada, id)).status).toBe(202);
    const refusal = await backfill(ada, 'a4');
    expect(refusal).toMatchObject(refused('subject'));
    expect(refusal.headers.get('retry-after')).toBe('5');
    expect((await backfill(ada, 'a3')).status).toBe(202);
    const file = 'time,weight (kg)\n2024-01-01T08:00:00Z,70\n';
    expect(
      await ada.send('POST', 'imports?backfill=true', file, { ...LATER, 'content-type': 'text/csv' }),
    ).toMatchObject(refused('subject'));
    for (const id of ['b0', 'b1']) expect((await backfill(ben, id)).status).toBe(202);
    expect(await backfill(ben, 'b2')).toMatchObject(refused('tenant'));

    expect((await ada.say(RED_FLAG)).reply.urgency).toBe('emergency');
    await expect
      .poll(() => api.call('GET', '/metrics'), SOON)
      .toContain('carethread_inputs_waiting{precedence="backfill"} 6');
    release();
    await drained(ada);
    expect((await backfill(ada, 'a4')).status).toBe(202);
  });

  // The local stack stops all its services at once, which leaves none to finish a message.
  it.skipIf(CLUSTER)(
    'on SIGTERM, turns unready, stays alive, answers the message in hand and exits cleanly',
    async () => {
      const answer = (await subject()).say('My knee is slowly getting better.');
      // The product will have stopped, so there is nothing to drain afterwards.
      subjects = [];
      await untilHeld(1);
      const exit = product.stop();
      await expect.poll(async () => (await api.send('GET', '/readyz')).body.detail, SOON).toMatch(/stopping/);
      expect((await api.send('GET', '/healthz')).status).toBe(200);
      await expect
        .poll(
          () =>
            api.send('GET', '/healthz').then(
              ({ status }) => status === 200,
              () => false,
            ),
          SOON,
        )
        .toBe(false);
      release();
      expect([(await answer).reply.urgency, await exit]).toEqual(['none', 0]);
    },
  );
}
