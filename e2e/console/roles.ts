import { expect, it } from 'vitest';
import { openTab, settled, violationsOn } from './browser.fixture';
import { answer, press, textOf, visit } from './stage.fixture';
import type { Stage } from './stage.fixture';

export function roles(stage: Stage): void {
  async function tabOf(body: object) {
    const key = await stage.api.call('POST', '/v1/keys', body);
    return { key, ...(await openTab(stage.browser, `${stage.origin}/#key=${key.apiKey}`)) };
  }

  it('shows an auditor the log alone, and signs a revoked key out', async () => {
    const { page, key } = await tabOf({ role: 'auditor' });
    await settled(page, 'Access log');
    expect(await page.getByRole('link').allInnerTexts()).toEqual(['Access log']);
    await press(page, 'Check for tampering');
    await page.getByText('The chain is unbroken').waitFor();
    await stage.api.call('DELETE', `/v1/keys/${key.id}`);
    await press(page, 'Changes');
    await textOf(page.getByRole('alert')).toContain('not accepted');
    expect(await violationsOn(page)).toEqual([]);
    await page.getByLabel('API key or token').fill(stage.link.split('#key=')[1]);
    await page.keyboard.press('Enter');
    await press(page, 'Sign out');
    expect(await page.evaluate(() => JSON.stringify([sessionStorage, localStorage]))).toBe('[{},{}]');
    await press(page, '中文');
    await settled(page, '登录');
    await page.context().close();
  });

  it('lets a clinician into a denied record only by emergency access, and offers no erasure', async () => {
    const cleo = await stage.api.subject({}, 'cleo');
    await cleo.say("I'm allergic to penicillin.");
    await cleo.post('consents', { purpose: 'care', decision: 'deny' });
    const { page } = await tabOf({ role: 'clinician' });
    await page.getByRole('link', { name: 'cleo' }).click();
    await press(page, 'Open in an emergency');
    expect(await page.getByRole('main').innerText()).not.toMatch(/penicillin/i);
    await answer(page, 'Open in an emergency', { Reason: 'Unconscious on arrival' });
    await textOf(page.locator('.memory')).toMatch(/penicillin/i);
    await visit(page, 'Details and erasure');
    await page.getByRole('heading', { name: 'Export' }).waitFor();
    expect(await page.locator('body').innerText()).not.toMatch(/Erase this person|Consent|Access log/);
    await page.context().close();
  });
}
