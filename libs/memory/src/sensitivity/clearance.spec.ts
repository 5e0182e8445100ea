import { describe, expect, it } from 'vitest';
import { mayReread } from '@carethread/contracts';
import type { Clearance, Permit, Requester } from '@carethread/contracts';
import { clearanceOf, narrowingsOf, permitsOutsideModel, type Terms } from './clearance';

const [PAST, NOW, LATER] = ['2025-01-01T00:00:00.000Z', '2025-06-01T00:00:00.000Z', '2026-01-01T00:00:00.000Z'];
const frame = { id: 'id', at: PAST, by: { role: 'subject' } };
const consent = (purpose: string, more = {}) =>
  ({ ...frame, kind: 'consent', purpose, decision: 'permit', withhold: [], ...more }) as Permit;
const grant = (more = {}) =>
  ({ ...frame, kind: 'grant', principal: 'me', access: 'read', labels: [], ...more }) as Permit;
const emergency = (more = {}) => ({ ...frame, kind: 'emergency', principal: 'me', until: LATER, ...more }) as Permit;
const [noHiv, denied] = [consent('care', { withhold: ['hiv'] }), consent('care', { decision: 'deny' })];
const carer = { role: 'caregiver', purpose: 'caregiving' } as const;
const ALL_BUT_HIV = 'mental-health,reproductive-health,substance-use,genetics';

describe('clearanceOf', () => {
  it.each<[string, Partial<Requester>, Permit[], string, Partial<Terms>?]>([
    ['nothing decided', {}, [], 'open'],
    ['nothing decided, opt-in', {}, [], 'closed', { optIn: true }],
    ['the latest decision', {}, [denied, noHiv], 'hiv'],
    ['a permit that has run out', {}, [consent('care', { until: NOW })], 'closed'],
    ['an undecided purpose', { purpose: 'payment' }, [noHiv], 'hiv'],
    ['an undecided purpose, opt-in', { purpose: 'payment' }, [noHiv], 'closed', { optIn: true }],
    ['a purpose decided apart', { purpose: 'research' }, [denied, consent('research')], 'open'],
    ['the subject', { role: 'subject', purpose: 'self' }, [denied], 'open', { optIn: true }],
    ['an emergency', { purpose: 'emergency' }, [denied, emergency()], 'open'],
    ['an emergency that is over', { purpose: 'emergency' }, [noHiv, emergency({ until: NOW })], 'hiv'],
    ["another's emergency", { purpose: 'emergency' }, [noHiv, emergency({ principal: 'you' })], 'hiv'],
    ['no grant', carer, [consent('caregiving')], 'closed'],
    ['a grant', carer, [grant({ labels: ['hiv'] })], ALL_BUT_HIV],
    ['a grant that has run out', carer, [grant({ until: NOW })], 'closed'],
    ['writing on a grant to read', { ...carer, changes: true }, [grant()], 'closed'],
    ['a grant, with caregiving denied', carer, [grant(), consent('caregiving', { decision: 'deny' })], 'closed'],
    ['a grant of the deceased', carer, [grant()], 'closed', { subject: { status: 'deceased' } }],
  ])('%s', (_name, who, permits, expected, more) => {
    const requester: Requester = { principal: 'me', role: 'clinician', purpose: 'care', ...who };
    const clearance = clearanceOf(requester, { subject: {}, permits, optIn: false, ...more }, NOW);
    expect(clearance?.closed ? 'closed' : (clearance?.withheld.join() ?? 'open')).toBe(expected);
  });
});

it.each([
  [[consent('care')], false],
  [[consent('outside-llm')], true],
  [[consent('outside-llm', { until: PAST })], false],
  [[consent('outside-llm'), consent('outside-llm', { decision: 'deny' })], false],
])('needs a consent of its own for an outside model (%#)', (permits, expected) => {
  expect(permitsOutsideModel({ permits }, NOW)).toBe(expected);
});

it.each<[Clearance | undefined, boolean]>([
  [undefined, false],
  [{ principal: 'me', withheld: ['hiv', 'genetics'] }, true],
  [{ principal: 'me', withheld: ['genetics'] }, false],
  [{ principal: 'you', withheld: ['hiv'] }, false],
])('shows a restricted caller again only its own answers, made from no more than it may see (%#)', (made, expected) => {
  expect(mayReread(made, { principal: 'me', withheld: ['hiv'] })).toBe(expected);
});

it.each<[string, Permit[], Permit[], string[], boolean?]>([
  ['nothing decided', [], [], []],
  ['a withheld label', [], [noHiv], ['care permit hiv']],
  ['one that is withheld already', [noHiv], [noHiv], []],
  ['labels on both', [consent('care', { withhold: ['genetics'] })], [noHiv], ['care permit genetics,hiv']],
  ['a denial', [noHiv], [denied], ['care deny ']],
  ['a purpose that followed care', [consent('research')], [noHiv], ['care permit hiv', 'research permit hiv']],
  ['a wider permit', [denied], [consent('care'), consent('outside-llm')], []],
  ['a permit that an opt-in survivor never gave', [], [noHiv], [], true],
])('narrows a survivor of a merge, and never widens it: %s', (_case, permits, other, expected, optIn = false) => {
  const added = narrowingsOf({ permits, optIn }, other, NOW);
  expect(added.map(({ purpose, decision, withhold }) => `${purpose} ${decision} ${withhold.join()}`)).toEqual(expected);
});
