import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Locator, type Page } from '@playwright/test';
import { readFile } from 'node:fs/promises';

export const button = (within: Page | Locator, name: string) => within.getByRole('button', { name, exact: true });
export const field = (within: Page | Locator, label: string) => within.getByLabel(label, { exact: true });
export const rows = (page: Page, name = 'Links') => page.getByRole('list', { name }).getByRole('listitem');
export const dialog = (page: Page) => page.locator('.dialog').last();

export const goTo = (page: Page, name: string) => page.getByRole('navigation').getByRole('link', { name }).click();

export async function choose(page: Page, menu: string, item: string) {
  await button(page, menu).click();
  await page.getByRole('menuitem', { name: item, exact: true }).click();
}

export async function download(page: Page, start: () => Promise<void>) {
  const [file] = await Promise.all([page.waitForEvent('download'), start()]);
  return { name: file.suggestedFilename(), text: await readFile(await file.path(), 'utf8') };
}

/** No serious finding by axe, and nothing wider than the window. */
export async function expectUsable(page: Page) {
  await expect(page.locator('.loading, .starting')).toHaveCount(0);
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze();
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect
    .soft(serious.map(({ id, nodes }) => `${id} at ${page.url()}: ${nodes.map((node) => node.html).join(' ')}`))
    .toEqual([]);
  expect
    .soft(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), page.url())
    .toBeLessThanOrEqual(0);
}
