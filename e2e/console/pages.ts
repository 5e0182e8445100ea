import { expect, it } from 'vitest';
import en from '../../services/console/src/wording/en.json';
import zh from '../../services/console/src/wording/zh.json';
import { openTab, photograph, settled, violationsOn } from './browser.fixture';
import { press, textOf, visit } from './stage.fixture';
import type { Stage } from './stage.fixture';

const CLINIC_PAGES = ['worklist', 'log', 'people'];

const VIEWS = [
  {
    view: 'Chinese, dark, on a phone',
    id: '林慧',
    words: zh,
    options: { locale: 'zh-CN', colorScheme: 'dark', viewport: { width: 360, height: 740 } },
  },
  { view: 'English, light, on a desktop', id: 'Noor', words: en, options: {} },
] as const;

export function everyPage(stage: Stage): void {
  it.each(VIEWS)(
    'has something of the demo person to show, fits, and passes axe: $view',
    async ({ id, words, options }) => {
      const { page, faults } = await openTab(stage.browser, stage.link, options);
      await press(page, words.people.demo);
      await settled(page, words.places.profile);
      const personal = Object.keys(words.places).filter((name) => ![...CLINIC_PAGES, 'tasks'].includes(name));
      for (const name of [...personal, ...CLINIC_PAGES]) {
        if ('viewport' in options) await press(page, words.nav.menu);
        await visit(page, words.places[name]);
        await settled(page, name === 'recall' ? words.recall.why : words.places[name]);
        if (name === 'readings') await page.locator('.recharts-line').waitFor();
        if (name === 'recall') {
          await page.getByRole('textbox').fill(words.recall.example);
          await press(page, words.recall.run);
          await page.locator('.rows').waitFor();
        }
        await photograph(page, `${id}-${name}`);
        expect.soft(await violationsOn(page), name).toEqual([]);
        expect.soft(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), name).toBe(0);
        const gaps = await page.locator('.empty, [role=alert]').allInnerTexts();
        expect
          .soft(gaps, name)
          .toEqual(name === 'consent' ? [words.consent.noGrants, words.consent.noEmergencies] : []);
      }
      expect(faults).toEqual([]);
      await page.context().close();
      await stage.api.call('DELETE', `/v1/subjects/${encodeURIComponent(id)}`);
    },
  );

  it('shows stored markup as text', async () => {
    const markup = '<img src=x onerror=alert(1)><b>bold</b>';
    const ada = await stage.api.subject({}, '<b>ada');
    await ada.say(`My knee hurts ${markup}`);
    await ada.post('triggers', { when: { every: 'P1D' }, then: { text: markup } });
    await ada.post('procedures', { steps: [markup] });
    await ada.post(`imports?filename=${encodeURIComponent(markup)}`, 'Date,Weight (kg)\n2024-02-20,70');
    const { page, faults } = await openTab(stage.browser, stage.link);
    await page.getByRole('link', { name: '<b>ada' }).click();
    for (const place of ['Timeline', 'Reminders', 'Procedures', 'Imports']) {
      await visit(page, place);
      await settled(page, place);
      await textOf(page.getByRole('main')).toContain(markup);
      expect(await page.locator('main img, b').count()).toBe(0);
    }
    expect(faults).toEqual([]);
    await page.context().close();
  });
}
