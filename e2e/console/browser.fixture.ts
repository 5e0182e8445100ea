import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import { chromium } from 'playwright-core';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];
const OFF_THE_NETWORK = [
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

export function launchBrowser(): Promise<Browser> {
  const onPath = (process.env.PATH ?? '').split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  const executablePath = process.env.CARETHREAD_TEST_CHROMIUM ?? onPath.find((path) => existsSync(path));
  if (!executablePath) throw new Error('no Chromium on PATH: install it, or set CARETHREAD_TEST_CHROMIUM to its path');
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--no-first-run', ...OFF_THE_NETWORK] });
}

/** A tab with storage of its own. `faults` gathers script errors, breaches of the policy and requests to other hosts. */
export async function openTab(browser: Browser, link: string, options: BrowserContextOptions = {}) {
  const context = await browser.newContext({
    locale: 'en-GB',
    viewport: { width: 1280, height: 920 },
    timezoneId: 'Europe/London',
    ...options,
  });
  context.setDefaultTimeout(90_000);
  const page = await context.newPage();
  const [faults, requested]: [string[], string[]] = [[], []];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on(
    'console',
    (message) => /Content Security Policy|Trusted/.test(message.text()) && faults.push(message.text()),
  );
  page.on('request', (request) => {
    requested.push(request.url());
    if (new URL(request.url()).origin !== new URL(link).origin) faults.push(request.url());
  });
  await page.goto(link);
  return { page, faults, requested };
}

/** Waits until the page with this heading has read all that it shows. */
export async function settled(page: Page, heading: string): Promise<void> {
  await page.getByRole('heading', { level: 1, name: heading, exact: true }).waitFor();
  await page.locator('.loading').first().waitFor({ state: 'detached' });
}

/** For looking at, when CARETHREAD_TEST_SCREENSHOTS names a folder. */
export async function photograph(page: Page, name: string): Promise<void> {
  const folder = process.env.CARETHREAD_TEST_SCREENSHOTS;
  if (folder) await page.screenshot({ path: join(folder, `${name}.png`) });
}

export async function violationsOn(page: Page): Promise<string[]> {
  // The console has no frames, which is all that the slower mode adds.
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}
