import type { Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect, it } from 'vitest';
import { openTab, photograph, settled, violationsOn } from './browser.fixture';
import { answer, press, say, textOf, visit } from './stage.fixture';
import type { Stage } from './stage.fixture';

/** It holds all that means something in an address. */
const ID = 'Ada 50%/#1?';
const PATH = `/v1/subjects/${encodeURIComponent(ID)}`;

const glucoseFile = () =>
  [
    'Time,Glucose (mmol/L)',
    ...[6.1, 7.4, 8.3].map((value, day) => `${new Date(Date.now() - (4 - day) * 864e5).toISOString()},${value}`),
  ].join('\n');

async function drop(page: Page, name: string, content: string): Promise<void> {
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([file.content], file.name));
      return transfer;
    },
    { name, content },
  );
  await page.getByText('Drop files here').dispatchEvent('drop', { dataTransfer });
}

export function journey(stage: Stage): void {
  let page: Page, faults: string[], requested: string[];
  beforeAll(async () => void ({ page, faults, requested } = await openTab(stage.browser, stage.link)));
  afterEach(() => expect(faults).toEqual([]));
  afterAll(() => page.context().close());

  it('opens signed in from the printed link, and the key is in no address', async () => {
    await page.getByRole('button', { name: 'Load the demo person' }).waitFor();
    expect(page.url()).toBe(`${stage.origin}/#/people`);
    expect(requested.filter((url) => url.includes('key='))).toEqual([]);
    const { headers } = await stage.api.send('GET', '/');
    expect(headers.get('content-security-policy')).toMatch(/^default-src 'none'; (?!.*unsafe)/);
    expect(headers.get('cache-control')).toBe('no-cache');
  });

  it('adds a person by keyboard alone', async () => {
    const focused = page.locator(':focus');
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await page.getByRole('dialog').waitFor();
    expect(await violationsOn(page)).toEqual([]);
    await photograph(page, 'new-person');
    await page.keyboard.press('Escape');
    await textOf(focused).toBe('Add a person');
    await page.keyboard.press('Enter');
    await page.getByRole('dialog').waitFor();
    await page.keyboard.type(ID);
    await page.keyboard.press('Enter');
    await textOf(focused).toBe('Chat');
    expect(await stage.api.call('GET', PATH)).toMatchObject({ id: ID, timeZone: 'Europe/London', locale: 'en-GB' });
  });

  it('imports a dropped glucose file, and says why another is refused', async () => {
    await visit(page, 'Imports');
    await drop(page, 'meter.csv', glucoseFile());
    await textOf(page.locator('.rows li')).toMatch(/meter\.csv\s+Imported[^]*Added\s+3/);
    await page
      .locator('[type=file]')
      .setInputFiles({ name: 'noise.bin', mimeType: 'text/csv', buffer: Buffer.from([0, 1, 2, 0, 255]) });
    await textOf(page.locator('.notice.danger')).toMatch(/\w+ \w+/);
  });

  it('is told of an allergy, answers about both with sources, and shows why', async () => {
    await visit(page, 'Chat');
    const told = await say(page, "I'm allergic to penicillin. My insurance number is ZQ-40417782.");
    await textOf(told.locator('.decisions')).toMatch(/Profile\s+Allergy/);
    await textOf(told.locator('.decisions')).toMatch(/Excluded\s+Withheld/);
    await textOf((await say(page, 'What was my last glucose reading?')).locator('.sources')).toContain('8.3');
    const asked = await say(page, 'What am I allergic to?');
    await textOf(asked.locator('.sources')).toMatch(/penicillin/i);
    await press(asked, 'Why was this recalled?');
    await textOf(page.getByRole('dialog')).toMatch(/Recalled[^]*penicillin[^]*Score/i);
    await press(page, 'Close');
    await textOf((await say(page, 'I have crushing chest pain and cannot breathe')).locator('> .badge')).toBe(
      'Emergency',
    );
    expect(await violationsOn(page)).toEqual([]);
  });

  it('sets a reminder, and cancels it', async () => {
    await visit(page, 'Reminders');
    await press(page, 'Set a reminder');
    await answer(page, 'Save', { 'What to say': 'Collect the strips', 'Date and time': '2099-07-01T09:30' });
    expect((await stage.api.call('GET', `${PATH}/triggers`)).items).toMatchObject([
      { when: { at: '2099-07-01T08:30:00.000Z' } },
    ]);
    await press(page, 'Cancel');
    await answer(page, 'Cancel the reminder');
    await page.getByText('No reminder is set.').waitFor();
  });

  it('undoes the import', async () => {
    await visit(page, 'Imports');
    await press(page.locator('li', { hasText: 'meter.csv' }), 'Undo');
    await answer(page, 'Undo the import');
    await textOf(page.locator('.rows li')).toContain('Undone');
    expect((await stage.api.call('GET', `${PATH}/observations?metric=glucose`)).total).toBe(0);
  });

  it('erases the person only once the id is typed, and gives the receipt', async () => {
    await visit(page, 'Details and erasure');
    await press(page, 'Erase this person');
    await page.getByRole('textbox').fill('Ada');
    await press(page, 'Erase for good');
    await textOf(page.getByRole('alert')).toContain('Nothing was erased');
    await answer(page, 'Erase for good', { [`Type ${ID} to confirm`]: ID });
    const [receipt] = (await stage.api.call('GET', '/v1/erasures')).items;
    await textOf(page.getByRole('dialog')).toContain(receipt.signature);
    await photograph(page, 'receipt');
    await press(page, 'Close');
    await settled(page, 'People');
    expect((await stage.api.send('GET', PATH)).status).toBe(404);
  });
}
