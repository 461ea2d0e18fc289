import { button, choose, dialog, download, expectUsable, field, goTo, rows } from './support/screen';
import { expect, test } from './support/test';
import { unique } from './support/User';

test('from signing in, through the life of a link, to an expired sign-in', async ({ page, context, user, site }) => {
  let shortUrl = '';
  let code = '';

  async function signIn(password = user.password) {
    await field(page, 'Username').fill(user.username);
    await field(page, 'Password').fill(password);
    await page.keyboard.press('Enter');
  }

  await test.step('sign in', async () => {
    await page.goto('/');
    await signIn('not the password');
    await expect(page.getByRole('alert')).toHaveText('The username or the password is wrong.');
    await expectUsable(page);
    await signIn();
    await expect(page.getByRole('heading', { name: 'No links yet' })).toBeVisible();
    expect(await context.cookies()).toEqual([]);
  });

  await test.step('create', async () => {
    await page.evaluate((url) => navigator.clipboard.writeText(url), `${site.url}/catalogue`);
    await page.keyboard.press('ControlOrMeta+v');
    await page.keyboard.press('Enter');
    await expect(page.getByText(/^Copied /)).toBeVisible();
    shortUrl = await page.evaluate(() => navigator.clipboard.readText());
    code = new URL(shortUrl).pathname.slice(1);
    await expect(rows(page)).toContainText([new RegExp(`${code}.*Spring catalogue`)]);
    await expect(rows(page).locator('img')).toHaveJSProperty('complete', true);
    expect(site.requests.filter(({ path }) => path === '/icon.svg').at(-1)?.headers).not.toHaveProperty('referer');
    await expectUsable(page);
  });

  await test.step('click, and watch the statistics follow', async () => {
    await rows(page).getByRole('link').click();
    await expect(page.getByText('No clicks in this range')).toBeVisible();
    const visitor = await context.newPage();
    await visitor.goto(shortUrl, { referer: `${site.url}/` });
    await visitor.goto(`${shortUrl}?qr`);
    await expect(visitor.getByRole('heading')).toHaveText('Arrived');
    await visitor.close();
    await expect(page.getByRole('button', { name: /^Clicks 2 / })).toBeVisible();
    await expect(page.locator('[data-country=DE]')).toBeVisible();
    await expectUsable(page);
  });

  await test.step('filter the statistics', async () => {
    await page.getByRole('tab', { name: 'Source' }).click();
    await page.getByRole('button', { name: /^QR code 1/ }).click();
    await field(page, 'Range').selectOption('Last 7 days');
    await expect(page).toHaveURL(/\?source=qr&range=7d$/);
    await page.reload();
    await expect(page.getByRole('button', { name: /^Clicks 1 / })).toBeVisible();
    await button(page, 'Click log').click();
    await expect(page.getByRole('row')).toContainText(['Time', /Chrome.*QR code.*Repeat visit/]);
    const file = await download(page, () => choose(page, 'Export', 'CSV'));
    expect(file.name).toMatch(/\.csv$/);
    expect(file.text.trim().split('\n')).toHaveLength(2);
  });

  await test.step('move', async () => {
    await button(page, 'New group').click();
    await field(page, 'Name').fill('Print');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('heading', { name: 'Print' })).toBeVisible();
    await goTo(page, 'All links');
    await choose(page, `Actions for ${code}`, 'Move');
    await field(dialog(page), 'Group').selectOption('Print');
    await button(dialog(page), 'Move').click();
    await goTo(page, 'Print');
    await expect(page.getByText('1 link · 2 clicks')).toBeVisible();
  });

  await test.step('recycle, undo, and restore', async () => {
    const status = async () => (await page.request.head(shortUrl, { maxRedirects: 0 })).status();
    await choose(page, `Actions for ${code}`, 'Recycle');
    await expect(rows(page)).toHaveCount(0);
    await button(page, 'Undo').click();
    await choose(page, `Actions for ${code}`, 'Recycle');
    await goTo(page, 'Recycle bin');
    await expect(rows(page)).toContainText(['Recycled']);
    expect(await status()).toBe(410);
    await button(rows(page), 'Restore').click();
    await expect(page.getByText('The recycle bin is empty')).toBeVisible();
    expect(await status()).toBe(302);
  });

  await test.step('import', async () => {
    const csv = `code,url\n${unique('good')},${site.url}/imported\n${unique('bad')},javascript:void(0)\n`;
    await goTo(page, 'Import');
    await page
      .locator('[type=file]')
      .setInputFiles({ name: 'links.csv', mimeType: 'text/csv', buffer: Buffer.from(csv) });
    await button(page, 'Check the file').click();
    await expect(page.getByRole('row')).toContainText(['Row', /^3.*javascript/]);
    expect(await user.call('GET', '/links?q=imported')).toMatchObject({ items: [] });
    await expectUsable(page);
    await button(page, 'Import 1 row').click();
    await expect(page.getByText('The import is done')).toBeVisible();
    await goTo(page, 'All links');
    await expect(rows(page)).toHaveCount(2);
  });

  await test.step('an expired sign-in comes back to the same place', async () => {
    await user.call('PATCH', '/accounts/me', { currentPassword: user.password, password: 'another password' });
    await field(page, 'Search links').fill('imported');
    await expect(page.getByText('Your sign-in has ended.')).toBeVisible();
    await signIn('another password');
    await expect(field(page, 'Search links')).toHaveValue('imported');
    await expect(rows(page)).toHaveCount(1);
  });
});
