// Every route of the OpenAPI document against every kind of caller. What is expected is written here, not read from the product.
import { randomUUID } from 'node:crypto';
import { beforeAll, expect, it } from 'vitest';

const ROLES = ['admin', 'service', 'clinician', 'subject', 'caregiver', 'auditor'];
const STAFF = ['admin', 'service', 'clinician'];
const PATIENT = [...STAFF, 'subject'];

/** In a tenant other than the first. A caregiver has no grant. */
const HOLDERS = {
  'subjects:read': PATIENT,
  'subjects:write': STAFF,
  'subjects:erase': ['admin', 'service', 'subject'],
  'memory:read': PATIENT,
  'memory:write': PATIENT,
  'memory:forget': PATIENT,
  'memory:consolidate': STAFF,
  'memory:export': PATIENT,
  'worklist:read': STAFF,
  'worklist:write': STAFF,
  'records:route': STAFF,
  'consent:read': ['admin', 'subject'],
  'consent:write': ['admin', 'subject'],
  'emergency:open': ['clinician'],
  'spaces:manage': STAFF,
  'tasks:read': STAFF,
  'tasks:manage': STAFF,
  'cases:write': STAFF,
  'knowledge:read': [...PATIENT, 'caregiver'],
  'settings:read': ['admin'],
  'settings:write': ['admin'],
  'keys:manage': ['admin'],
  'audit:read': ['admin', 'auditor'],
  'audit:subject': ['admin', 'auditor', 'subject'],
  'tenants:manage': [],
};

/** The most that may get through, whichever permission a route declares. The first match counts. */
const CEILINGS = [
  [/^POST \/v1\/mcp$/, ROLES],
  [/^GET \/v1\/(me|tools|knowledge)/, ROLES],
  [/^\w+ \/v1\/tenants/, []],
  [/^\w+ \/v1\/(keys|webhooks|rules|demotions|group-triggers|knowledge)/, ['admin']],
  [/^GET \/v1\/subjects\/\{subject\}\/audit$/, ['admin', 'auditor', 'subject']],
  [/^GET \/v1\/(audit|erasures)/, ['admin', 'auditor']],
  [/^GET \/v1\/subjects\/.*legal-hold$/, ['admin', 'service', 'subject']],
  [/legal-hold|retention|consent-settings/, ['admin']],
  [/^POST .*emergency-access$/, ['clinician']],
  [/\{subject\}\/(consents|grants|emergency-access)/, ['admin', 'subject']],
  [/^DELETE \/v1\/subjects\/\{subject\}$/, ['admin', 'service', 'subject']],
  [/^PUT \/v1\/subjects\/\{subject\}$|worklist/, STAFF],
  [/^\w+ \/v1\/subjects/, PATIENT],
  [/./, STAFF],
];

/** Valid bodies, so that a stranger's call gets past validation to the subject. */
const BODIES = {
  messages: { text: 'I have gout.' },
  memories: { items: [{ text: 'I have gout.' }] },
  recall: { query: 'allergies' },
  observations: { items: [{ metric: 'weight', value: 70, unit: 'kg', effectiveAt: '2025-01-01T00:00:00Z' }] },
  procedures: { steps: ['walk'] },
  triggers: { when: { event: 'visit' }, then: { text: 'x' } },
  events: { type: 'visit' },
  consolidations: {},
};

export function accessMatrixSuite(product) {
  const { api } = product;
  let routes, clinic, ada;

  const newTenant = async () => product.as((await api.call('POST', '/v1/tenants', { name: 'Matrix' })).apiKey);
  const keyOf = async (admin, body) => product.as((await admin.call('POST', '/v1/keys', body)).apiKey);
  const send = (caller, { method, path }, subject, body?) =>
    caller.send(method, path.replace('{subject}', subject).replace(/\{\w+\}/g, randomUUID()), body);
  const aboutSubject = ({ path }) => path.includes('{subject}');

  beforeAll(async () => {
    const { paths } = await api.call('GET', '/openapi.json');
    routes = Object.entries(paths)
      .filter(([path]) => !['/healthz', '/readyz', '/metrics'].includes(path))
      .flatMap(([path, methods]) =>
        Object.entries(methods).map(([verb, operation]) => {
          const method = verb.toUpperCase();
          return { method, path, name: `${method} ${path}`, needs: operation['x-permissions'] };
        }),
      );
    clinic = await newTenant();
    ada = await clinic.subject();
    await ada.say('I am allergic to quillwort.');
  });

  it('finds known permissions declared on every route', () => {
    expect(routes.length).toBeGreaterThan(50);
    expect(routes.filter(({ needs }) => !needs?.every((need) => need in HOLDERS))).toEqual([]);
    expect(routes.filter(({ needs }) => needs.length === 0).map(({ name }) => name)).toEqual([
      'GET /v1/me',
      'POST /v1/mcp',
    ]);
  });

  it.each([undefined, 'ct_unknown'])('refuses every route to the key %s', async (key) => {
    for (const route of routes)
      expect([route.name, (await send(product.as(key), route, ada.id)).status]).toEqual([route.name, 401]);
  });

  it('lets each role through to its own routes and no others', async () => {
    const callers = [];
    for (const role of ROLES)
      callers.push([role, await keyOf(clinic, { role, ...(role === 'subject' && { subjects: ['nobody'] }) })]);
    for (const route of routes) {
      const statuses = await Promise.all(
        callers.map(async ([, caller]) => (await send(caller, route, 'nobody')).status),
      );
      const through = ROLES.filter((_role, index) => statuses[index] !== 403);
      const [, ceiling] = CEILINGS.find(([pattern]) => pattern.test(route.name));
      expect({
        route: route.name,
        through,
        overCeiling: through.filter((role) => !ceiling.includes(role)),
        broken: statuses.filter((status) => status === 401 || status >= 500),
      }).toEqual({
        route: route.name,
        through: ROLES.filter((role) => route.needs.every((need) => HOLDERS[need].includes(role))),
        overCeiling: [],
        broken: [],
      });
    }
  });

  it("keeps the tenants' routes from the first tenant's other roles", async () => {
    for (const role of ['service', 'clinician', 'auditor']) {
      const caller = await keyOf(api, { role });
      for (const route of routes.filter(({ path }) => path.startsWith('/v1/tenants')))
        expect([role, route.name, (await send(caller, route, '')).status]).toEqual([role, route.name, 403]);
    }
  });

  it("shows nothing of a subject to another tenant's key or another subject's, and lets neither change it", async () => {
    const stored = async () => {
      const { memories, observations, triggers, inputs, subject } = await ada.get('export');
      return { memories: memories.map(({ id }) => id), observations, triggers, inputs, subject };
    };
    const before = await stored();
    await clinic.subject({}, 'ben');
    const outsiders = {
      tenant: await newTenant(),
      subject: await keyOf(clinic, { role: 'subject', subjects: ['ben'] }),
      service: await keyOf(clinic, { role: 'service', subjects: ['ben'] }),
      auditor: await keyOf(clinic, { role: 'auditor', subjects: ['ben'] }),
    };
    for (const route of routes) {
      const body = route.method === 'POST' && aboutSubject(route) ? BODIES[route.path.split('/').at(-1)] : undefined;
      const checks = Object.entries(outsiders).map(async ([who, caller]) => {
        const answer = await send(caller, route, ada.id, body);
        const seen = `${who}: ${route.name}`;
        expect(JSON.stringify(answer.body), seen).not.toMatch(new RegExp(`quillwort|${ada.id}`));
        if (!aboutSubject(route)) return;
        // The other tenant's admin is stopped by its role first.
        if (who === 'tenant' && route.needs.includes('emergency:open')) return expect(answer.status, seen).toBe(403);
        // Another tenant may have a subject of that id, so its request is validated before the subject is missed.
        expect(who === 'tenant' && !body ? [400, 404] : [404], seen).toContain(answer.status);
      });
      await Promise.all(checks);
    }
    expect(await stored()).toEqual(before);
  });

  it('keeps apart 50 subjects in 5 tenants who write and recall at once', async () => {
    const tenants = await Promise.all(Array.from({ length: 5 }, newTenant));
    const people = tenants.flatMap((tenant, t) =>
      [...'abcdefghij'].map((letter) => ({
        tenant,
        id: `patient-${letter}`,
        marker: `zq${'vwxyz'[t]}${letter}marker`,
      })),
    );
    const seen = await Promise.all(
      people.map(async ({ tenant, id, marker }) => {
        const person = await tenant.subject({}, id);
        const recall = () => person.post('recall', { query: 'What is my parrot called?' });
        const [, during] = await Promise.all([
          person.post('memories', { items: [{ text: `My parrot is called ${marker}.` }] }),
          recall(),
        ]);
        return [...new Set(JSON.stringify([during, await recall()]).match(/zq\w\wmarker/g))];
      }),
    );
    expect(seen).toEqual(people.map(({ marker }) => [marker]));
    for (const tenant of tenants)
      expect(await tenant.call('GET', '/v1/audit/verify')).toMatchObject({ valid: true, entries: 50 });
  });
}
