import type { Page } from '@playwright/test';
import { button, choose, dialog, download, expectUsable, field, goTo, rows } from './support/screen';
import { expect, test } from './support/test';
import { User } from './support/User';

async function scrollToRow(page: Page, last: number) {
  await expect(async () => {
    await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    await expect(rows(page).last()).toHaveAttribute('aria-posinset', String(last), { timeout: 300 });
  }).toPass();
}

test('many URLs become a spreadsheet, and a long list keeps few rows in the page', async ({ page, user, site }) => {
  const urls = Array.from({ length: 1100 }, (_, n) => `${site.url}/page-${n}.html`);
  await user.open(page, 'many');
  await field(page, 'URLs, one on each line').evaluate(
    (box: HTMLTextAreaElement, text) => (box.value = text),
    urls.join('\n'),
  );
  await field(page, 'URLs, one on each line').pressSequentially('\n=1 + 1');
  await button(page, 'Shorten 1,101 URLs').click();
  await expect(page.getByText('1,100 created, 1 refused')).toBeVisible();
  const lines = (await download(page, () => button(page, 'Download spreadsheet').click())).text.split('\r\n');
  expect(lines).toHaveLength(1102);
  expect(lines[1]).toMatch(/page-0\.html,http:\/\/127\.0\.0\.1:\d+\/\w+,$/);
  expect(lines[1101]).toMatch(/^"'=1 \+ 1",,./);

  await goTo(page, 'All links');
  await scrollToRow(page, 1100);
  expect(await rows(page).count()).toBeLessThan(40);

  await rows(page).last().getByRole('link').click();
  await expect(field(page, 'Range')).toBeVisible();
  await page.goBack();
  await expect(page.locator('[aria-posinset="1100"]')).toBeInViewport();
});

test('a change far down a list reads one page again, and the list keeps its place', async ({ page, user, site }) => {
  for (const count of [1000, 100])
    await user.call('POST', '/links/batch', { links: Array(count).fill({ url: site.url }) });
  await user.open(page);
  await scrollToRow(page, 1100);
  const code = await rows(page).last().locator('.link-name strong').innerText();
  const reads: string[] = [];
  page.on('request', (request) => {
    if (request.url().includes('/api/v1/links?')) reads.push(request.url());
  });

  await choose(page, `Actions for ${code}`, 'Disable');
  await expect(rows(page).last()).toContainText('Disabled');
  expect(reads).toHaveLength(1);

  await choose(page, `Actions for ${code}`, 'Recycle');
  await expect(rows(page).last()).toHaveAttribute('aria-setsize', '1099');
  await button(page, 'Undo').click();
  await expect(page.locator('[aria-posinset="1100"]')).toContainText(code);
  expect(reads).toHaveLength(3);

  await field(page, 'Long URL').fill(`${site.url}/newest`);
  await page.keyboard.press('Enter');
  await expect(rows(page).first()).toContainText('/newest');
  await expect(rows(page).first()).toHaveAttribute('aria-setsize', '-1');
});

test('several links are tagged, disabled and deleted at once', async ({ page, user, site }) => {
  for (const title of ['One', 'Two', 'Three', 'Four']) await user.createLink({ url: site.url, title });
  await user.open(page);
  await rows(page).nth(0).getByRole('checkbox').check();
  await rows(page)
    .nth(2)
    .getByRole('checkbox')
    .click({ modifiers: ['Shift'] });
  await button(page, 'Tags').click();
  await field(page, 'Add tags').fill('春季');
  await button(page, 'Apply').click();
  await button(page, 'Disable').click();
  await expect(rows(page).filter({ hasText: /Disabled.*春季/ })).toHaveCount(3);

  await field(page, 'Tag').selectOption('春季');
  await field(page, 'Order').selectOption('Oldest');
  await expect(rows(page)).toContainText(['Two', 'Three', 'Four']);
  await field(page, 'Select all that are loaded').setChecked(false);
  await field(page, 'Select all that are loaded').check();
  await button(page, 'Recycle').click();
  await expect(page.getByText('No link matches')).toBeVisible();
  await goTo(page, 'Recycle bin');
  await expect(rows(page)).toHaveCount(3);
  await button(page, 'Empty the bin').click();
  await button(page, 'Delete for good').click();
  await expect(page.getByText('The recycle bin is empty')).toBeVisible();
  expect(await user.call('GET', '/links')).toMatchObject({ items: [{ title: 'One' }] });
});

test('a group is renamed, reordered and shared, and a viewer can only look', async ({ page, request, user, site }) => {
  const viewer = await User.create(request);
  const { id } = await user.call<{ id: string }>('POST', '/groups', { name: 'Draft' });
  await user.createLink({ url: site.url, groupId: id });
  const groups = page.getByRole('list', { name: 'Groups' }).getByRole('link');
  await user.open(page, `groups/${id}`);
  await choose(page, 'Group actions', 'Rename');
  await field(page, 'Name').fill('Team');
  await page.keyboard.press('Enter');
  await choose(page, 'Group actions', 'Move up');
  await expect.poll(() => user.call('GET', '/groups')).toMatchObject({ items: [{ name: 'Team' }, {}] });
  await groups.first().dragTo(groups.last());
  await expect.poll(() => user.call('GET', '/groups')).toMatchObject({ items: [{}, { name: 'Team' }] });

  await button(page, 'Share').click();
  await field(page, 'Username').fill(viewer.username);
  await page.keyboard.press('Enter');
  await expect(field(page, `Role of ${viewer.username}`)).toHaveValue('viewer');
  await expectUsable(page);

  await viewer.open(page, `groups/${id}`);
  await rows(page).getByRole('button').first().click();
  await expect(field(dialog(page), 'Destination')).toBeDisabled();
  await expect(page.getByLabel('Long URL')).toHaveCount(0);
});

test('a list that cannot be read says so, and can be tried again', async ({ page, user, site }) => {
  await user.createLink({ url: site.url });
  const loadingSeen = Promise.withResolvers<undefined>();
  await page.route('**/api/v1/links?*', (route) => loadingSeen.promise.then(() => route.abort()));
  await user.open(page);
  await expect(page.getByRole('status', { name: 'Loading' }).last()).toBeVisible();
  loadingSeen.resolve(undefined);
  await expect(page.getByRole('alert')).toContainText('The server cannot be reached.');
  await page.unrouteAll();
  await button(page, 'Try again').click();
  await expect(rows(page)).toHaveCount(1);
});
