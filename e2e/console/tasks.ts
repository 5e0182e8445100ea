import { beforeAll, expect, it } from 'vitest';
import en from '../../services/console/src/wording/en.json';
import zh from '../../services/console/src/wording/zh.json';
import { plot, PLOTS, taskOf } from '../tasks.fixture';
import { openTab, photograph, settled, violationsOn } from './browser.fixture';
import { textOf } from './stage.fixture';
import type { Stage } from './stage.fixture';

const PHONE = { locale: 'zh-CN', colorScheme: 'dark', viewport: { width: 360, height: 1900 } } as const;

export function tasks(stage: Stage): void {
  beforeAll(async () => {
    const task = await taskOf(stage.api, { ...PLOTS, title: 'Garden <b>plots</b>' }, 'plots');
    for (let index = 0; index < 30; index++) {
      const { outcome, ...asked } = plot(index);
      await task.post('cases', asked);
      await task.post(`cases/${asked.id}/outcome`, { outcome });
    }
    await taskOf(stage.api, { title: 'Unanswered', modality: 'question' }, 'questions');
  });

  it.each([
    { view: 'English, light, on a desktop', words: en, options: { viewport: { width: 1280, height: 1500 } } },
    { view: 'Chinese, dark, on a phone', words: zh, options: PHONE },
  ])('shows what a task has learned, by keyboard alone, and passes axe: $view', async ({ view, words, options }) => {
    const { page, faults } = await openTab(stage.browser, stage.link, options);
    await settled(page, words.places.people);
    await page.goto(`${stage.origin}/#/tasks`);
    await settled(page, words.places.tasks);
    await page.locator('.recharts-line').first().waitFor();
    await page.getByRole('button', { name: words.tasks.revise }).press('Enter');
    await textOf(page.getByRole('region', { name: words.tasks.revisions })).toContain(words.tasks.inUse);

    const { rows } = (await stage.api.call('GET', '/v1/tasks/plots/report')).confusion;
    const right = page.getByRole('region', { name: words.tasks.confusion }).locator('td.right');
    expect(await right.allInnerTexts()).toEqual([rows[0].answers[0], rows[1].answers[1]].map(String));
    await photograph(page, `tasks-${view.split(',')[0]}`);
    expect(await violationsOn(page)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
    expect(await page.locator('main b').count()).toBe(0);

    await page.getByRole('combobox', { name: words.tasks.task }).press('ArrowDown');
    await textOf(page.locator('.empty')).toContain(words.tasks.unscored);
    expect(faults).toEqual([]);
    await page.context().close();
  });
}
