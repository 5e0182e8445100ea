import { expect, it } from 'vitest';
import { envelopeOf } from './cloud-event';
import { causeOf, contentOf, inEventOf } from './in-event';

const FRAME = { specversion: '1.0', id: '1', source: '/ehr', type: 'carethread.message.v1', subject: 'ada' };
const RECORD = { ...FRAME, type: 'carethread.record.v1' };

const read = (value: unknown, headers: Record<string, string> = {}) =>
  inEventOf(envelopeOf({ headers, value: Buffer.isBuffer(value) ? value : Buffer.from(JSON.stringify(value)) }));

const inHeaders = (attributes: object) =>
  Object.fromEntries(Object.entries(attributes).map(([name, value]) => [`ce_${name}`, String(value)]));

it.each([
  ['structured', { ...FRAME, correlationid: null, data: { text: 'Hi' } }, {}],
  ['base64', { ...FRAME, data_base64: btoa('{"text":"Hi"}') }, {}],
  ['binary', { text: 'Hi' }, { ...inHeaders(FRAME), 'content-type': 'application/json' }],
  [
    'structured, with stray headers',
    { ...FRAME, data: { text: 'Hi' } },
    { ce_id: '2', 'content-type': 'application/cloudevents+json; charset=UTF-8' },
  ],
])('reads a message in %s form', (_form, value, headers) => {
  expect(read(value, headers)).toMatchObject({ ...FRAME, data: { text: 'Hi', remember: true } });
});

it.each([
  [{ ...RECORD, backfill: false, data: 'MSH|\r' }, {}, 'MSH|\r'],
  [{ ...RECORD, backfill: false, data: { resourceType: 'Goal' } }, {}, '{"resourceType":"Goal"}'],
  [Buffer.from([0xff, 0xfe]), inHeaders({ ...RECORD, backfill: false }), '\xff\xfe'],
])("keeps a record's bytes: %#", (value, headers, bytes) => {
  expect(read(value, headers)).toMatchObject({ file: Buffer.from(bytes, 'latin1'), options: { backfill: false } });
});

it.each([
  [[FRAME], /one CloudEvent/],
  [Buffer.alloc(0), /one CloudEvent/],
  [Buffer.from([0xff]), /UTF-8/],
  [{ ...FRAME, specversion: '0.3' }, /^specversion:/],
  [{ ...FRAME, id: 'a\0' }, /^id:/],
  [{ ...FRAME, type: 'constructor' }, /^type:/],
  [{ ...FRAME, subject: undefined }, /^subject:/],
  [{ ...FRAME, data: { text: 'Hi', tenant: 'other' } }, /^data:.*tenant/],
  [{ ...FRAME, data: {}, data_base64: '' }, /either/],
  [{ ...RECORD, data_base64: '%%' }, /^data_base64:/],
  [{ ...RECORD, data: 'x', timezone: 'Mars' }, /^timezone:/],
  [RECORD, /must hold the file/],
])('names the fault: %#', (value, fault) => {
  expect(() => read(value)).toThrow(fault);
});

it('matches a rejection with as much of its event as is sound', () => {
  expect(causeOf({ id: '1', subject: 7 }, 'ada')).toEqual({ id: '1', subject: 'ada' });
});

it('takes no digest of what is not to be remembered', () => {
  const content = (remember: boolean) =>
    JSON.stringify(contentOf(read({ ...FRAME, data: { text: 'gout', remember } })));
  expect([content(true).includes('gout'), content(false).includes('gout')]).toEqual([true, false]);
});
