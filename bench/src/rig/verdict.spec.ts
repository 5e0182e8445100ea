import { randomUUID } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { blindSpotsIn } from '../chaos/self-test';
import { diariesOf } from './diary';
import { breachesIn } from './verdict';

const acknowledged = [
  { route: 'triggers', body: { id: 'w0' } },
  { route: 'messages', body: { id: 'w1' } },
  { route: 'observations', body: { items: [{ id: 'w2-0' }] } },
  { route: 'messages', body: { id: 'w3' } },
];

/** What a sound run leaves, with ids and clock times of its own. */
function holdings() {
  const [first, second, trigger] = [randomUUID(), randomUUID(), randomUUID()];
  const recordedAt = randomUUID().slice(0, 8);
  const message = (id) => ({ kind: 'message', status: 'settled', outcome: { sourceIds: [id], reply: { text: id } } });
  return {
    memories: [
      { id: first, layer: 'L4', sourceIds: ['w1'], recordedAt },
      { id: second, layer: 'L4', sourceIds: ['w3'], recordedAt },
      { id: randomUUID(), layer: 'L2', sourceIds: ['w3'], episodeIds: [second], text: '850 mg', recordedAt },
    ],
    observations: [{ id: 'w2-0', metric: 'glucose', effectiveAt: '2021-03-01T07:00:00.000Z' }],
    triggers: [{ id: trigger }],
    notifications: [{ triggerId: trigger, firedAt: recordedAt }],
    worklist: [],
    inputs: [message('w1'), { kind: 'observations', status: 'settled' }, message('w3')],
  };
}

const caseOf = (found) => ({ subject: 'ada', acknowledged, found, expected: holdings() });

describe('the verdict on a run', () => {
  it('overlooks random ids, clock times and a batch that was sent again', () => {
    const found = holdings();
    found.inputs.push(found.inputs[1]);
    expect(breachesIn(caseOf(found))).toEqual([]);
  });

  it.each([
    ['a missing message', 'lost', ({ inputs }) => inputs.pop()],
    ['a message that failed', 'lost', ({ inputs }) => (inputs[0].status = 'failed')],
    ['a missing reading', 'lost', ({ observations }) => observations.pop()],
    ['a missed firing', 'lost', ({ notifications }) => notifications.pop()],
    ['a second firing', 'doubled', ({ notifications }) => notifications.push(notifications[0])],
    ['a second trigger', 'doubled', ({ triggers }) => triggers.push({ id: randomUUID() })],
    ['a second episode', 'doubled', ({ memories }) => memories.push({ ...memories[1], id: randomUUID() })],
    ['swapped messages', 'out of order', ({ inputs }) => inputs.reverse()],
    ['swapped episodes', 'out of order', ({ memories }) => memories.reverse()],
    ['another dose', 'different', ({ memories }) => (memories[2].text = '500 mg')],
    ['another reply', 'different', ({ inputs }) => (inputs[0].outcome.reply.text = 'w3')],
    ['a fact that cites the wrong episode', 'different', ({ memories }) => (memories[2].episodeIds = [memories[0].id])],
  ])('reports %s as %s', (_, kind, damage) => {
    const found = holdings();
    damage(found);
    expect(breachesIn(caseOf(found))[0]?.kind).toBe(kind);
  });

  it('passes its self-test only on a result that has something to damage', () => {
    expect(blindSpotsIn(caseOf(holdings()))).toEqual([]);
    const empty = { memories: [], observations: [], triggers: [], notifications: [], worklist: [], inputs: [] };
    expect(blindSpotsIn({ subject: 'ada', acknowledged: [], found: empty, expected: empty })).toHaveLength(4);
  });
});

it('writes the same diary for the same seed, with every kind of write', () => {
  const writesOf = (seed) =>
    diariesOf(4, 'subject', seed).flatMap((diary) => Array.from({ length: 60 }, () => diary.next()));
  expect(writesOf(1)).toEqual(writesOf(1));
  expect(writesOf(1)).not.toEqual(writesOf(2));
  expect(new Set(writesOf(1).map(({ route }) => route)).size).toBe(5);
});
