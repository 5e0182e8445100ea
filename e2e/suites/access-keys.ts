import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it } from 'vitest';

export function accessKeysSuite(product) {
  async function newClinic() {
    const { id, apiKey } = await product.api.call('POST', '/v1/tenants', { name: 'Keys' });
    const admin = product.as(apiKey);
    const issue = async (body, by = admin) => {
      const key = await by.call('POST', '/v1/keys', body);
      return { ...key, ...product.as(key.apiKey) };
    };
    return { id, apiKey, admin, issue };
  }
  const problem = ({ status, body }) => `${status} ${body.detail}`;

  it('names, scopes, lists, revokes and expires keys', async () => {
    const { admin, issue } = await newClinic();
    const ada = await admin.subject();
    const reader = await issue({ role: 'service', name: 'dashboard', scopes: ['memory:read'] });
    const brief = await issue({ role: 'service', expiresAt: new Date(Date.now() + 2000).toISOString() });
    expect(await reader.call('GET', '/v1/me')).toMatchObject({ principal: reader.id, permissions: ['memory:read'] });
    await reader.call('GET', `${ada.path}/profile`);
    expect(problem(await reader.send('POST', `${ada.path}/messages`, { text: 'hi' }))).toMatch(/^403 .*scopes/);

    await admin.call('DELETE', `/v1/keys/${reader.id}`);
    expect(problem(await reader.send('GET', `${ada.path}/profile`))).toMatch(/^401 .*revoked/);
    await sleep(Date.parse(brief.expiresAt) - Date.now() + 50);
    expect(problem(await brief.send('GET', '/v1/me'))).toMatch(/^401 .*expired/);
    const { items } = await admin.call('GET', '/v1/keys');
    expect(items).toMatchObject([
      { status: 'active' },
      { name: 'dashboard', status: 'revoked' },
      { status: 'expired' },
    ]);
    expect(JSON.stringify(items)).not.toMatch(/ct_|hash/);
    expect((await product.api.send('DELETE', `/v1/keys/${brief.id}`)).status).toBe(404);
  });

  it("keeps an erased subject's id in a staff key only while that key is in force", async () => {
    const { admin, issue } = await newClinic();
    const [ada, ben] = [await admin.subject(), await admin.subject()];
    const body = { role: 'service', subjects: [ada.id, ben.id] };
    const [early, late] = [await issue(body), await issue(body)];
    await admin.call('DELETE', `/v1/keys/${early.id}`);
    await late.call('DELETE', ada.path);
    await late.subject({}, ada.id);
    await late.call('DELETE', ada.path);
    await admin.call('DELETE', `/v1/keys/${late.id}`);
    const { items } = await admin.call('GET', '/v1/keys');
    expect(items.map(({ subjects }) => subjects)).toEqual([undefined, [ben.id], [ben.id]]);
  });

  it('issues no key that is wider than its role or its issuer', async () => {
    const { admin, issue } = await newClinic();
    const expiresAt = '2099-01-01T00:00:00.000Z';
    const clerk = await issue({ role: 'admin', scopes: ['keys:manage', 'memory:read'], expiresAt });
    const narrow = { role: 'service', scopes: ['memory:read'] };
    for (const [by, body, wanted] of [
      [admin, { role: 'subject' }, /^400 subjects/],
      [admin, { role: 'auditor', scopes: ['memory:read'] }, /^400 scopes/],
      [admin, { role: 'service', expiresAt: '2020-01-01T00:00:00Z' }, /^400 expiresAt/],
      [clerk, { role: 'admin' }, /^403 scopes/],
      [clerk, { ...narrow, expiresAt: '2100-01-01T00:00:00Z' }, /^403 expiresAt/],
    ])
      expect(problem(await by.send('POST', '/v1/keys', body))).toMatch(wanted);
    expect(await issue(narrow, clerk)).toMatchObject({ expiresAt, createdBy: clerk.id });
  });

  it('keeps one lasting admin key, even when two revoke each other at once', async () => {
    const { admin, issue } = await newClinic();
    const { principal } = await admin.call('GET', '/v1/me');
    const temporary = await issue({ role: 'admin', expiresAt: '2099-01-01T00:00:00Z' });
    expect(problem(await admin.send('DELETE', `/v1/keys/${principal}`))).toMatch(/^409 .*last admin/);
    const second = await issue({ role: 'admin' });
    const answers = await Promise.all([principal, second.id].map((id) => temporary.send('DELETE', `/v1/keys/${id}`)));
    expect(answers.map(({ status }) => status).sort()).toEqual([204, 409]);
  });

  it("keeps a subject's key from speaking as a clinician, and ends it with the subject", async () => {
    const { admin, issue } = await newClinic();
    const ada = await admin.subject();
    await ada.say('She is allergic to penicillin.', undefined, { speaker: { role: 'clinician' } });
    const own = await issue({ role: 'subject', subjects: [ada.id] });
    const [{ id }] = (await ada.get('profile')).allergies;
    const denial = { text: 'I am not allergic to penicillin.' };
    const asClinician = { ...denial, speaker: { role: 'clinician' } };
    for (const [method, route, body] of [
      ['POST', 'messages', asClinician],
      ['POST', 'memories', { items: [{ ...denial, authority: 'clinician' }] }],
      ['PATCH', `memories/${id}`, asClinician],
    ])
      expect(problem(await own.send(method, `${ada.path}/${route}`, body))).toMatch(/^403 .*(speaker|authority)/);
    await own.call('POST', `${ada.path}/messages`, denial);
    expect((await ada.get('profile')).allergies).toMatchObject([{ status: 'disputed' }]);

    await admin.call('DELETE', ada.path);
    await admin.subject({}, ada.id);
    expect((await own.send('GET', `${ada.path}/profile`)).status).toBe(401);
  });

  it('counts a subject as one voice under any name', async () => {
    const { admin, issue } = await newClinic();
    const ada = await admin.subject();
    const own = await issue({ role: 'subject', subjects: [ada.id] });
    const items = ['Ada', 'Bea', 'Cy'].map((name) => ({ text: 'I have gout.', speaker: { role: 'subject', name } }));
    await own.call('POST', `${ada.path}/memories`, { items });
    expect((await ada.get('memories?layer=L2')).items).toMatchObject([{ trust: 0.8 }]);
  });

  it("keeps a subject's key from passing a file off as a clinic's, and from taking a clinic's back", async () => {
    const { admin, issue } = await newClinic();
    const ada = await admin.subject();
    const own = await issue({ role: 'subject', subjects: [ada.id] });
    const result = (id, value) =>
      `MSH|^~\\&|LAB|CLINIC|||20250101090000+0000||ORU^R01|${id}|P|2.5\rPID|1||7^^^CLINIC\rOBR|1||${id}|||||20250101090000+0000\r` +
      `OBX|1|NM|2345-7^Glucose^LN||${value}|mg/dL|||||F|||20250101090000+0000\r`;
    const [clinics, theirs] = [
      await ada.post('imports', result('a', 100)),
      await own.call('POST', `${ada.path}/imports`, result('b', 110)),
    ];
    const records = (await ada.get('export')).observations.filter(({ authority }) => authority === 'record');
    expect(records).toHaveLength(1);
    for (const route of [`imports/${clinics.id}`, `observations/${encodeURIComponent(records[0].id)}`])
      expect(problem(await own.send('DELETE', `${ada.path}/${route}`))).toMatch(/^403 .*clinic's record/);
    expect(await own.call('DELETE', `${ada.path}/imports/${theirs.id}`)).toMatchObject({ status: 'undone' });
  });

  it('logs reads, changes, lists and refusals, with their purpose and nothing that was typed', async () => {
    const { admin, issue } = await newClinic();
    const ada = await admin.subject({}, 'ada-lovelace');
    const [doctor, auditor] = [await issue({ role: 'clinician', name: 'Dr Wu' }), await issue({ role: 'auditor' })];
    const emergency = { 'carethread-purpose': 'emergency' };
    await doctor.call('POST', `${ada.path}/memories`, { items: [{ text: 'I have gout.' }] });
    await doctor.call('POST', `${ada.path}/recall`, { query: 'gout' }, emergency);
    await doctor.call('GET', '/v1/subjects');
    await auditor.send('GET', `${ada.path}/profile`);
    expect((await auditor.send('GET', '/v1/audit', undefined, emergency)).status).toBe(403);
    expect((await doctor.send('GET', '/v1/me', undefined, { 'carethread-purpose': 'gout' })).status).toBe(400);

    const { items } = await auditor.call('GET', `${ada.path}/audit`);
    expect(items).toMatchObject([
      { principal: auditor.id, outcome: 'refused', reason: 'role', status: 403, subject: ada.id },
      { principalName: 'Dr Wu', action: 'read', operation: 'GET /v1/subjects', purpose: 'care' },
      { action: 'read', operation: 'POST /v1/subjects/{subject}/recall', emergency: true },
      { action: 'change', outcome: 'allowed', emergency: false },
      { action: 'change', operation: 'PUT /v1/subjects/{subject}', role: 'admin' },
    ]);
    const page = await auditor.call('GET', `/v1/audit?principal=${doctor.id}&subject=${ada.id}&limit=2`);
    const rest = await auditor.call('GET', `/v1/audit?principal=${doctor.id}&subject=${ada.id}&cursor=${page.next}`);
    expect([page.total, ...page.items, ...rest.items]).toEqual([3, ...items.slice(1, 4)]);

    const { head } = await auditor.call('GET', '/v1/audit/verify');
    await admin.call('DELETE', ada.path);
    const afterwards = await auditor.call('GET', '/v1/audit');
    expect(afterwards.items[0]).toMatchObject({ action: 'change', subjectId: items[0].subjectId });
    expect(JSON.stringify(afterwards)).not.toMatch(/gout|lovelace/);
    expect(await auditor.call('GET', `/v1/audit/verify?head=${head}`)).toMatchObject({ valid: true });
  });

  it("holds a tenant to its own sizes and rate, and a person to theirs, and nobody else's", async () => {
    const { id, apiKey, admin, issue } = await newClinic();
    const ada = await admin.subject();
    const limit = (limits) => product.api.call('PUT', `/v1/tenants/${id}/limits`, limits);
    const own = await issue({ role: 'subject', subjects: [ada.id] });
    await limit({ jsonBytes: 2000, jsonDepth: 4, fileBytes: 4000, personRequestsPerMinute: 1 });
    const long = JSON.stringify({ text: 'a'.repeat(2000) });
    expect(problem(await ada.send('POST', 'messages', long))).toMatch(/^413 .*2000 bytes/);
    const chunked = await fetch(`http://127.0.0.1:${product.port}${ada.path}/messages`, {
      method: 'POST',
      headers: { authorization: `Bearer ${apiKey}`, 'content-type': 'application/json' },
      body: new Blob([long]).stream(),
      duplex: 'half',
    });
    expect(problem({ status: chunked.status, body: await chunked.json() })).toMatch(/^413 .*2000 bytes/);
    expect(problem(await admin.send('PUT', '/v1/knowledge/collections/a', long + long))).toMatch(/^413 .*4000/);
    expect(problem(await ada.send('POST', 'imports', long + long))).toMatch(/^413 .*4000/);
    expect(problem(await ada.send('POST', 'events', { type: 'x', data: { a: [[[1]]] } }))).toMatch(/^400 .*4 deep/);
    await own.call('GET', '/v1/me');
    for (let turn = 0; turn < 15; turn++) expect(problem(await own.send('GET', '/v1/me'))).toMatch(/^429 your/);
    expect((await admin.call('GET', `/v1/audit?principal=${own.id}`)).total).toBe(10);

    await limit({ requestsPerMinute: 1 });
    await admin.send('GET', '/v1/me');
    const refused = await admin.send('GET', '/v1/me');
    expect(problem(refused)).toMatch(/^429 the tenant's/);
    expect(refused.headers.get('retry-after')).toMatch(/^([1-9]|[1-5]\d|60)$/);
    await limit({});
    await admin.call('GET', '/v1/me');
  });

  it('sends security headers, and opens CORS to the listed origin only', async () => {
    const preflight = (origin) =>
      product.as(undefined).send('OPTIONS', '/v1/me', undefined, { origin, 'access-control-request-method': 'GET' });
    const allowed = async (origin) => (await preflight(origin)).headers.get('access-control-allow-origin');
    expect(await allowed('https://app.example.org')).toBe('https://app.example.org');
    expect(await allowed('https://other.example.org')).toBeNull();
    expect(Object.fromEntries((await product.api.send('GET', '/v1/me')).headers)).toMatchObject({
      'cache-control': 'no-store',
      'x-content-type-options': 'nosniff',
      'content-security-policy': expect.stringContaining("frame-ancestors 'none'"),
    });
  });

  it("takes an identity provider's token as it does a key", async () => {
    const { id, admin } = await newClinic();
    const [ada, ben] = [await admin.subject(), await admin.subject()];
    const claims = { sub: 'nurse-7', tenant: id, role: 'clinician', subjects: [ada.id] };
    const nurse = product.as(await product.provider.sign(claims));
    expect((await nurse.call('GET', '/v1/subjects')).items).toMatchObject([{ id: ada.id }]);
    expect((await nurse.send('GET', ben.path)).status).toBe(404);
    const { principal } = await product.as(await product.provider.sign({ ...claims, jti: '2' })).call('GET', '/v1/me');
    expect((await admin.call('GET', `/v1/audit?principal=${principal}`)).items).toMatchObject([
      { principalName: 'nurse-7', reason: 'subject' },
      { principalName: 'nurse-7', outcome: 'allowed' },
    ]);
    const limitedAdmin = product.as(await product.provider.sign({ ...claims, role: 'admin' }));
    expect(problem(await limitedAdmin.send('POST', '/v1/keys', { role: 'service' }))).toMatch(/^403 .*limited/);
    const stray = product.as(await product.provider.sign({ ...claims, tenant: principal }));
    expect(problem(await stray.send('GET', '/v1/me'))).toMatch(/^401 .*tenant/);
  });
}
