import type { Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect, it } from 'vitest';
import { openTab, photograph } from './browser.fixture';
import { answer, press, textOf, visit } from './stage.fixture';
import type { Stage } from './stage.fixture';

const READINGS = 1200;

export function clinic(stage: Stage): void {
  let page: Page, faults: string[], ben: Awaited<ReturnType<Stage['api']['subject']>>;
  const fact = (name: RegExp) => page.locator('.memory', { hasText: name });
  beforeAll(async () => {
    ben = await stage.api.subject({}, 'ben');
    await ben.say('I take metformin 500 mg twice a day.', '2024-01-10');
    await ben.say('My metformin was raised to 1000 mg twice a day.', '2024-03-01');
    await ben.say("I'm allergic to latex.", '2024-03-02');
    const items = Array.from({ length: READINGS }, (_, hour) => ({
      metric: 'glucose',
      value: 100 + (hour % 24) * 3,
      unit: 'mg/dL',
      effectiveAt: new Date(Date.parse('2024-02-01') + hour * 3_600_000).toISOString(),
    }));
    await ben.post('observations', { items, backfill: true });
    ({ page, faults } = await openTab(stage.browser, stage.link));
    await page.getByRole('searchbox').fill('BE');
    await page.getByRole('link', { name: 'ben' }).click();
  });
  afterEach(() => expect(faults).toEqual([]));
  afterAll(() => page.context().close());

  it('shows the profile of a past date, by field or by slider', async () => {
    await textOf(fact(/metformin/i)).toMatch(/1000 mg[^]*Source[^]*Trust[^]*Expires/);
    await page.getByLabel('Date', { exact: true }).fill('2024-02-01');
    await textOf(fact(/metformin/i).locator('strong')).toContain('500 mg');
    await page.getByRole('slider').press('Home');
    await page.getByText('None recorded.').waitFor();
    await page.getByRole('slider').press('End');
    await press(fact(/1000 mg/), 'History');
    await textOf(page.getByRole('dialog')).toMatch(/1000 mg[^]*500 mg[^]*Replaced[^]*was raised to/);
    await photograph(page, 'history');
    await press(page, 'Close');
  });

  it('corrects, pins and forgets a fact', async () => {
    await press(fact(/latex/i), 'Correct');
    await answer(page, 'Save', { 'What it should say': "I'm allergic to peanuts." });
    await press(fact(/peanut/i), 'Pin');
    await textOf(fact(/peanut/i)).toContain('Pinned');
    expect((await ben.get('profile')).allergies).toMatchObject([
      { text: expect.stringMatching(/peanut/i), pinned: true },
    ]);
    await press(fact(/peanut/i), 'Forget');
    await answer(page, 'Forget for good');
    await page.getByRole('dialog', { name: 'Erasure receipt' }).waitFor();
    await press(page, 'Close');
    expect(JSON.stringify(await ben.get('memories'))).not.toMatch(/peanut/i);
  });

  it('charts a dense series by day, with its target and the change of dose', async () => {
    await visit(page, 'Readings');
    await textOf(page.locator('.legend')).toMatch(/each day's mean[^]*Target 70 to 180 mg\/dL[^]*1000 mg/);
    await expect.poll(() => page.locator('.target, .medication-change').count()).toBe(2);
    await photograph(page, 'dense-series');
    await press(page, '2 weeks');
    await textOf(page.locator('.legend')).not.toMatch(/mean|1000 mg/);
  });

  it('shows where a record and the person disagree', async () => {
    const resource = {
      resourceType: 'MedicationStatement',
      id: 'statin',
      status: 'active',
      medicationCodeableConcept: { text: 'Atorvastatin 20 mg' },
      effectiveDateTime: '2024-04-01',
      dateAsserted: '2024-04-01',
    };
    await ben.post('imports', { resourceType: 'Bundle', type: 'collection', entry: [{ resource }] });
    await ben.say('I stopped taking atorvastatin.');
    await visit(page, 'Profile');
    await textOf(page.locator('.notice.warning')).toMatch(/^Conflict.*stopped.*still lists.*atorvastatin/i);
    await photograph(page, 'conflict');
  });

  it('records a consent', async () => {
    await visit(page, 'Consent');
    await press(page.locator('li', { hasText: 'Studies' }), 'Change');
    await page.getByLabel('HIV').check();
    await answer(page, 'Save');
    expect((await ben.get('consents')).items).toMatchObject([
      { purpose: 'research', decision: 'permit', withhold: ['hiv'] },
    ]);
  });

  it('answers an alert', async () => {
    await ben.say('I have crushing chest pain and cannot breathe');
    await visit(page, 'Worklist');
    await press(page, 'Acknowledge');
    await textOf(page.locator('.terms')).toContain('Acknowledged');
    await press(page, 'Resolve');
    await answer(page, 'Resolve', { Note: 'Ambulance called' });
    expect((await stage.api.call('GET', '/v1/worklist?status=resolved')).items).toMatchObject([
      { note: 'Ambulance called' },
    ]);
  });
}
