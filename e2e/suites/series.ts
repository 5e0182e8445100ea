import { expect, it } from 'vitest';

const ago = (minutes) => new Date(Date.now() - minutes * 60_000).toISOString();
const glucose = (value, effectiveAt, more?) => ({ metric: 'glucose', value, unit: 'mg/dL', effectiveAt, ...more });
const valuesOf = async (subject, query) => (await subject.get(`observations?${query}`)).items.map(({ value }) => value);
const noticesOf = async (subject) => (await subject.get('notifications')).items.reverse();

export function seriesSuite(product) {
  it('tells whoever was alerted of a correction, keeps the original, and alerts on a newly critical value', async () => {
    const ada = await product.api.subject();
    const low = { when: { metric: 'glucose', op: '<', value: 70 }, then: { text: 'Have a snack' }, once: true };
    await ada.post('triggers', low);
    const items = [glucose(41, ago(5), { id: 'a/1' })];
    await ada.post('observations', { items });
    const correct = (body) => ada.send('PATCH', 'observations/a%2F1', body);
    const fix = { id: 'fix', value: 141, unit: 'mg/dL', reason: 'a digit was lost' };
    expect((await correct(fix)).body).toEqual({ id: 'a/1', status: 'corrected' });
    expect((await correct(fix)).body.status).toBe('corrected');
    expect(await ada.post('observations', { items })).toEqual({ accepted: 0, duplicates: 1 });

    const corrections = (await noticesOf(ada)).filter(({ kind }) => kind === 'correction');
    expect(corrections.map(({ text }) => /41 mg\/dL .* corrected to 141/.test(text))).toEqual([true, true]);
    expect((await ada.get('export')).worklist[0].text).toMatch(/corrected to 141/);
    expect((await ada.get('triggers')).total).toBe(1);
    expect(await ada.get('observations/a%2F1')).toMatchObject({
      value: 141,
      earlierVersions: [{ value: 41, retracted: true, reason: fix.reason }],
    });

    await correct({ value: 2.5, unit: 'mmol/L' });
    const raised = (await noticesOf(ada)).filter(({ kind }) => kind === 'alert' || !kind);
    expect(raised.map(({ kind }) => kind)).toEqual([undefined, 'alert', undefined, 'alert']);
    expect((await ada.send('DELETE', 'observations/a%2F1')).body.status).toBe('retracted');
    expect(await valuesOf(ada, 'metric=glucose')).toEqual([]);
  });

  it.each([
    ['nothing', { value: 5, unit: 'mmol/L' }, 404, /no such reading/],
    ['one', { value: 5 }, 400, /value and unit/],
    ['one', { value: 5, unit: 'kg' }, 400, /not a unit of glucose/],
    ['one', { value: 9000, unit: 'mg/dL' }, 400, /not a possible glucose/],
    ['one', {}, 400, /either retract/],
  ])('refuses to correct %s with %j', async (id, body, status, detail) => {
    const ada = await product.api.subject();
    await ada.post('observations', { items: [glucose(100, ago(5), { id: 'one' })] });
    const answer = await ada.send('PATCH', `observations/${id}`, body);
    expect([answer.status, answer.body.detail]).toEqual([status, expect.stringMatching(detail)]);
  });

  it('corrects a reading that was said, and no longer recalls its old value', async () => {
    const ada = await product.api.subject();
    await ada.say('My weight was 97 kg this morning.', '2025-03-03');
    const [{ id }] = (await ada.get('observations?metric=weight')).items;
    await ada.send('PATCH', `observations/${id}`, { value: 79, unit: 'kg' });
    const { reply, context } = await ada.say('What was my last weight?', '2025-03-04');
    expect(reply.text).toMatch(/79/);
    expect(context.text).not.toMatch(/97/);
  });

  it("corrects a day's total, or one of its parts", async () => {
    const ada = await product.api.subject();
    const steps = (value, hour) => ({
      metric: 'steps',
      value,
      unit: 'steps',
      effectiveAt: `2025-03-03T${hour}:00:00Z`,
    });
    await ada.post('observations', { items: [steps(1000, 10), steps(2000, 11), steps(4000, 12)] });
    await ada.send('DELETE', `observations/${(await ada.get('observations?metric=steps&parts=true')).items[1].id}`);
    const [total] = (await ada.get('observations?metric=steps')).items;
    expect(total.value).toBe(5000);
    await ada.send('PATCH', `observations/${total.id}`, { value: 800, unit: 'steps', wholeDay: true });
    expect(await valuesOf(ada, 'metric=steps')).toEqual([800]);
  });

  it('answers from the daily summaries of a dense series, which follow a correction', async () => {
    const ada = await product.api.subject({ timeZone: 'America/New_York' });
    const start = Date.parse('2025-02-01T05:00:00Z');
    const items = Array.from({ length: 288 * 32 }, (_, n) =>
      glucose(n % 4 === 0 ? 200 : 100, new Date(start + n * 300_000).toISOString()),
    );
    await ada.post('observations', { items, backfill: true });
    expect((await ada.get('series')).items).toMatchObject([
      { metric: 'glucose', count: items.length, target: { low: 70, high: 180 } },
    ]);
    const ask = async (text) => (await ada.say(text, '2025-03-05')).reply.text;
    expect(await ask('How was my glucose on 3 March?')).toMatch(/288 readings.*average was 125.*75%/);
    expect(await ask('What is my average glucose?')).toMatch(/125 mg\/dL.*9216/);
    const recalled = await ada.post('recall', { query: 'my glucose in February', at: '2025-03-05T09:00:00Z' });
    expect(recalled.text).toMatch(/8064 readings.*mean 125 mg\/dL; 75%/);

    const [{ id }] = (await ada.get('observations?metric=glucose&to=2025-02-10&limit=1')).items;
    await ada.send('PATCH', `observations/${id}`, { value: 388, unit: 'mg/dL', backfill: true });
    const days = await ada.get('series/glucose/days?from=2025-02-08&to=2025-02-13');
    expect([days.total, days.items[3]]).toMatchObject([
      6,
      { date: '2025-02-10', count: 288, mean: 126, min: 100, max: 388, timeInRange: { within: 74.7 } },
    ]);
    expect(await noticesOf(ada)).toEqual([]);
  });
}
