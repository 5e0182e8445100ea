import { randomUUID } from 'node:crypto';
import { connect } from 'node:net';
import { sql } from 'kysely';
import { expect, it } from 'vitest';
import { FOR_CLUSTER, SOON } from '../product.fixture';

const RAW = { 'content-type': 'application/octet-stream' };
const CLINIC = 'timeZone=Europe/London&locale=en-GB';

const newMrn = () => `mrn-${randomUUID()}`;
const known = (value, more?) => ({ identifiers: [{ authority: 'ELM', value }], ...more });

const hl7 = (type, mrn, ...segments) =>
  [
    `MSH|^~\\&|LAB|ELM|CT|HOME|202503101500||${type}|c1|P|2.5`,
    `PID|1||${mrn}^^^ELM||Roe^Jo||19600102|F`,
    ...segments,
    '',
  ].join('\r');
const glucose = (mrn, value, { day = '10', status = 'F' } = {}) =>
  hl7(
    'ORU^R01',
    mrn,
    `OBR|1||F${day}|^Glucose|||202503${day}0800`,
    `OBX|1|NM|2345-7^Glucose^LN||${value}|mg/dL|||||${status}`,
  );
const merge = (survivor, merged) => hl7('ADT^A40', survivor, `MRG|${merged}^^^ELM`);

const values = async (subject) => (await subject.get('observations?metric=glucose')).items.map(({ value }) => value);
const allergies = async (subject) => (await subject.get('profile')).allergies;

export function routingSuite(product) {
  const { api } = product;
  const bulk = (content, query = '') => api.call('POST', `/v1/imports?${CLINIC}${query}`, content, RAW);
  const waiting = async (mrn) =>
    (await api.call('GET', '/v1/quarantine')).items.filter(({ identifiers }) =>
      identifiers.some(({ value }) => value === mrn),
    );

  /** Sends the messages on one connection, and gives the MSA segment of each answer. */
  async function mllp(...messages) {
    const socket = connect(product.mllpPort, '127.0.0.1');
    socket.end(messages.map((message) => `\x0b${message}\x1c\r`).join(''));
    return Buffer.concat(await socket.toArray())
      .toString()
      .match(/MSA[^\r]*/g);
  }

  it('files each patient of a batch with their subject, on its clock, and adds nothing the second time', async () => {
    const [a, b] = [newMrn(), newMrn()];
    const [ada, bo] = [await api.subject(known(a)), await api.subject(known(b, { timeZone: 'Asia/Shanghai' }))];
    const file = glucose(a, 101) + glucose(b, 102) + glucose(a, 103, { day: '11' });
    expect(await bulk(file)).toMatchObject({ status: 'done', patients: 2, accepted: 3, quarantined: 0 });
    expect(await bulk(file)).toMatchObject({ accepted: 0, duplicates: 3 });
    expect(await values(ada)).toEqual([103, 101]);
    expect((await bo.get('observations?metric=glucose')).items).toMatchObject([
      { effectiveAt: '2025-03-10T00:00:00.000Z' },
    ]);
  });

  it('refuses a file that is cut short or names nobody, and keeps none of it', async () => {
    const mrn = newMrn();
    const ada = await api.subject(known(mrn));
    for (const [file, cause] of [
      [glucose(mrn, 101) + glucose(mrn, 102).slice(0, -16), /cut short/],
      ['She has gout.', /names no patient/],
    ]) {
      const { status, body } = await api.send('POST', `/v1/imports?${CLINIC}`, file, RAW);
      expect([status, body.detail]).toEqual([422, expect.stringMatching(cause)]);
    }
    expect(await values(ada)).toEqual([]);
  });

  it('acknowledges over MLLP what is stored, and says why it refuses the rest', async () => {
    const mrn = newMrn();
    const ada = await api.subject(known(mrn));
    const huge = glucose(mrn, 300) + `NTE|1||${'x'.repeat(4 * 2 ** 20)}`;
    expect(
      await mllp(glucose(mrn, 182), hl7('ORU^R01', mrn), 'hello', huge, glucose(mrn, 128, { status: 'C' })),
    ).toEqual([
      'MSA|AA|c1',
      expect.stringMatching(/^MSA\|AE\|c1\|.*no OBX/),
      expect.stringMatching(/^MSA\|AR\|\|.*MSH/),
      expect.stringMatching(/^MSA\|AR\|c1\|.*4 MB/),
      'MSA|AA|c1',
    ]);
    expect(await values(ada)).toEqual([128]);
  });

  it('holds unmatched records once, from other tenants too, and releases them in order when the patient is enrolled', async () => {
    const mrn = newMrn();
    await mllp(glucose(mrn, 182), glucose(mrn, 182), glucose(mrn, 128, { status: 'C' }));
    expect(await waiting(mrn)).toMatchObject([{ reason: 'unmatched' }, { reason: 'unmatched' }]);
    const other = product.as((await api.call('POST', '/v1/tenants', { name: 'next door' })).apiKey);
    const namesake = await other.subject(known(mrn));
    expect((await other.call('GET', '/v1/quarantine')).total).toBe(0);

    const ada = await api.subject(known(mrn, { timeZone: 'Asia/Shanghai' }));
    await expect.poll(() => waiting(mrn), SOON).toEqual([]);
    expect((await ada.get('observations?metric=glucose')).items).toMatchObject([
      { value: 128, effectiveAt: '2025-03-10T00:00:00.000Z' },
    ]);
    expect(await values(namesake)).toEqual([]);
  });

  it('leaves doubtful records to staff, who assign or discard them, and erases them with their subject', async () => {
    const mrn = newMrn();
    const [suspect, ada] = [await api.subject(known(mrn, { birthDate: '1999-09-09' })), await api.subject()];
    for (const day of ['10', '11', '12']) await bulk(glucose(mrn, `1${day}`, { day }));
    const [first, second] = await waiting(mrn);
    expect(first.reason).toBe('birth-date-differs');
    expect(await api.call('POST', `/v1/quarantine/${first.id}/assignment`, { subject: ada.id })).toMatchObject({
      accepted: 1,
    });
    await api.call('DELETE', `/v1/quarantine/${second.id}`);
    expect([await values(ada), await values(suspect), (await waiting(mrn)).length]).toEqual([[110], [], 1]);
    await api.call('DELETE', suspect.path);
    expect(await waiting(mrn)).toEqual([]);
  });

  it('merges two subjects, and on undoing gives back what was copied and what came since', async () => {
    const [a, b] = [newMrn(), newMrn()];
    const [ada, twin] = [await api.subject(known(a)), await api.subject(known(b))];
    await twin.say('I am allergic to kiwi.', '2025-01-05');
    await bulk(glucose(a, 101) + glucose(b, 102, { day: '11' }));
    expect(await bulk(merge(a, b))).toMatchObject({ merges: 1 });
    expect(await bulk(merge(a, b) + glucose(b, 103, { day: '12' }))).toMatchObject({ merges: 0, accepted: 1 });
    expect([await values(ada), await allergies(ada)]).toMatchObject([[103, 102, 101], [{ authority: 'subject' }]]);

    const [made] = (await api.call('GET', '/v1/merges')).items;
    expect(made).toMatchObject({ subject: ada.id, copiedFrom: twin.id });
    await api.call('DELETE', `/v1/merges/${made.id}`);
    expect([await values(ada), await allergies(ada), await values(twin)]).toEqual([[101], [], [103, 102]]);
    expect(await allergies(twin)).toHaveLength(1);
  });

  it('keeps back from the survivor of a merge what the other subject withheld', async () => {
    const [a, b] = [newMrn(), newMrn()];
    const [ada, twin] = [await api.subject(known(a)), await api.subject(known(b))];
    await twin.say('I take sertraline 50 mg.', '2025-01-05');
    await twin.post('consents', { purpose: 'care', decision: 'permit', withhold: ['mental-health'] });
    await bulk(merge(a, b));
    expect(await ada.get('profile')).toMatchObject({ restricted: true, medications: [] });
    await ada.post('consents', { purpose: 'care', decision: 'permit' });
    await bulk(merge(a, b));
    expect((await ada.get('profile')).medications).toHaveLength(1);
  });

  it('discards nothing from quarantine that may be about a subject under a legal hold', async () => {
    const mrn = newMrn();
    const suspect = await api.subject(known(mrn, { birthDate: '1999-09-09' }));
    await bulk(glucose(mrn, 110));
    const path = `/v1/quarantine/${(await waiting(mrn))[0].id}`;
    await api.call('PUT', `${suspect.path}/legal-hold`, { reason: 'An inquest' });
    expect((await api.send('DELETE', path)).status).toBe(409);
    await api.call('DELETE', `${suspect.path}/legal-hold`);
    expect((await api.send('DELETE', path)).status).toBe(204);
  });

  it.runIf(FOR_CLUSTER)(
    'enrols a clinic from NDJSON, goes on after kill -9, and holds no identifier in clear',
    async () => {
      const mrns = Array.from({ length: 12 }, newMrn);
      const clinic = product.as((await api.call('POST', '/v1/tenants', { name: 'elm' })).apiKey);
      const file = [
        ...mrns.map((id) => ({
          resourceType: 'Observation',
          status: 'final',
          subject: { reference: `Patient/${id}` },
          code: { text: 'Glucose' },
          effectiveDateTime: '2025-03-10T08:00:00Z',
          valueQuantity: { value: 99, unit: 'mg/dL' },
        })),
        ...mrns.map((id) => ({ resourceType: 'Patient', id, identifier: [{ system: 'urn:elm', value: id }] })),
      ]
        .map((resource) => JSON.stringify(resource))
        .join('\n');
      const stranger = newMrn();
      await mllp(glucose(stranger, 140));
      const { id } = await clinic.call('POST', `/v1/imports?${CLINIC}&enrol=true`, file, {
        ...RAW,
        prefer: 'respond-async',
      });
      const job = () => clinic.call('GET', `/v1/imports/${id}`);
      await expect
        .poll(async () => (await clinic.call('GET', '/v1/subjects')).total, { ...SOON, interval: 10 })
        .toBeGreaterThan(2);
      await product.stop('SIGKILL');
      await product.start();

      await expect.poll(job, SOON).toMatchObject({ status: 'done', progress: { done: 12, total: 12 }, accepted: 12 });
      expect((await clinic.call('GET', '/v1/subjects')).total).toBe(12);
      const rows = await product.inspect(async ({ database }) => {
        const tables = ['quarantine', 'subject_identifiers', 'subjects', 'bulk_imports'];
        return Promise.all(
          tables.map(async (table) => (await sql`select t::text from ${sql.table(table)} t`.execute(database)).rows),
        );
      });
      expect(rows.every(({ length }) => length > 0)).toBe(true);
      for (const mrn of [stranger, mrns[0]])
        expect(JSON.stringify(rows)).not.toMatch(new RegExp(`${mrn}|${Buffer.from(mrn).toString('hex')}`));
    },
  );
}
