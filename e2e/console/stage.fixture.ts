import type { Browser, Locator, Page } from 'playwright-core';
import { expect } from 'vitest';
import type { client, Product } from '../product.fixture';

export interface Stage {
  product: Product;
  browser: Browser;
  /** The one that the first start printed. */
  link: string;
  origin: string;
  api: ReturnType<typeof client>;
}

export const press = (within: Page | Locator, name: string) =>
  within.getByRole('button', { name, exact: true }).click();

export const visit = (page: Page, name: string) =>
  page.getByRole('navigation').getByRole('link', { name, exact: true }).click();

export const textOf = (place: Locator) => expect.poll(async () => (await place.allInnerTexts()).join('\n'));

/** Fills the open dialog's fields by their labels, submits it, and waits for it to close. */
export async function answer(page: Page, submit: string, fields: Record<string, string> = {}): Promise<void> {
  const form = page.getByRole('dialog').locator('form');
  for (const [label, value] of Object.entries(fields)) await form.getByLabel(label, { exact: true }).fill(value);
  await press(form, submit);
  await form.waitFor({ state: 'detached' });
}

/** Sends a message, and gives its answer. */
export async function say(page: Page, text: string): Promise<Locator> {
  await page.getByRole('textbox', { name: 'Message' }).fill(text);
  await page.keyboard.press('Enter');
  const reply = page.locator('.said', { hasText: text }).locator('+ .answer');
  await reply.waitFor();
  return reply;
}
