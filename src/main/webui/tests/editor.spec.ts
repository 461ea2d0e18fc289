import { button, dialog, download, expectUsable, field, rows } from './support/screen';
import { expect, test } from './support/test';
import { unique } from './support/User';

test('an edit sends only what changed, and leaves the destination byte for byte', async ({ page, user, site }) => {
  const url = `${site.url}/a|b%20c?to=https%3A%2F%2Fx%3Fa%3D1%2520&q={x}[1]^&draft#part2`;
  const title = '<img src=x onerror=alert(1)> Launch 🚀';
  const link = await user.createLink({ url, expiresAt: '2399-01-01T10:00:30.5Z' });
  await user.open(page, `?edit=${link.id}`);
  await field(page, 'Title').fill(title);
  const [request] = await Promise.all([
    page.waitForRequest((sent) => sent.method() === 'PATCH'),
    button(page, 'Save').click(),
  ]);
  expect(request.postDataJSON()).toEqual({ title });
  expect(request.headers()['if-match']).toMatch(/^".+"$/);
  await expect(rows(page)).toContainText([title]);
  expect(await user.readLink(link)).toMatchObject({ url, expiresAt: link.expiresAt });

  await rows(page).getByRole('button').first().click();
  await page.getByText('UTM parameters').click();
  await field(page, 'Campaign').pressSequentially('a b&c');
  await button(page, 'Save').click();
  await expect(dialog(page)).toBeHidden();
  expect((await user.readLink(link)).url).toBe(url.replace('#', '&utm_campaign=a%20b%26c#'));

  await rows(page).getByRole('button').first().click();
  await page.getByRole('tab', { name: 'History' }).click();
  await expectUsable(page);
  await button(page, 'Restore this version').last().click();
  await expect.poll(() => user.readLink(link)).toMatchObject({ url, title: null });
  await page.getByRole('tab', { name: 'QR code' }).click();
  await expect(page.getByRole('img', { name: 'QR code' })).toHaveJSProperty('naturalWidth', 1024);
  expect(await download(page, () => button(page, 'SVG').click())).toEqual({
    name: `${link.code}.svg`,
    text: expect.stringContaining('<svg'),
  });
});

test('every option can be set, and a refusal shows at its field even when that is folded away', async ({
  page,
  user,
  site,
}) => {
  const taken = await user.createLink({ url: site.url });
  const [code, alias] = [unique('menü'), unique('alias')];
  await user.open(page);
  await button(page, 'New link with options').click();
  const form = dialog(page);
  await field(form, 'Destination').fill(`${site.url}/new`);
  await field(form, 'Code').fill(taken.code);
  await field(form, 'Tags').fill('print');
  for (const fold of await form.locator('summary').all()) await fold.click();
  await field(form, 'Expires').fill('2399-07-01T12:00');
  await field(form, 'Click limit').fill('5');
  await field(form, 'Ask visitors for a password').check();
  await field(form, 'New password').fill('sesame');
  await button(form, 'Add a rule').click();
  await field(form, 'Add a condition').selectOption('Country');
  await field(form, 'Country').selectOption('Germany');
  await field(form, 'Send to').fill('javascript:void(0)');
  await field(form, 'Card title').fill('Menu');
  await field(form, 'Aliases').fill(alias);
  await field(form, 'Forward the query').check();
  await field(form, 'Redirect status').selectOption('307');
  await form.getByText('Rules and A/B splits').click();

  await button(form, 'Create link').click();
  await expect(field(form, 'Send to')).toBeFocused();
  await expect(field(form, 'Send to')).toHaveAccessibleDescription(/javascript/);
  await expectUsable(page);
  await field(form, 'Send to').fill(`${site.url}/de`);
  await button(form, 'Create link').click();
  await expect(field(form, 'Code')).toHaveAccessibleDescription('This code is taken.');
  await field(form, 'Code').fill(code);
  await button(form, 'Create link').click();

  await expect(rows(page)).toHaveCount(2);
  const options = {
    code,
    aliases: [alias],
    tags: ['print'],
    expiresAt: '2399-07-01T10:00:00Z',
    maxClicks: 5,
    hasPassword: true,
    forwardQuery: true,
    redirectStatus: 307,
    socialCard: { title: 'Menu' },
    rules: [{ country: ['DE'], url: `${site.url}/de` }],
  };
  expect(await user.call('GET', '/links?tag=print')).toMatchObject({ items: [options] });
});

test("somebody else's edit is kept, and is overwritten only after a warning", async ({ page, user, site }) => {
  const link = await user.createLink({ url: site.url });
  await user.open(page, `?edit=${link.id}`);
  await field(page, 'Title').fill('Mine');
  await user.call('PATCH', `/links/${link.id}`, { title: 'Theirs', notes: 'Their note' });
  await button(page, 'Save').click();
  await expect(page.getByRole('alert')).toContainText('Changed by somebody else meanwhile: Title.');
  expect((await user.readLink(link)).title).toBe('Theirs');

  await page.keyboard.press('Escape');
  await expect(dialog(page)).toContainText('Discard your changes?');
  await button(page, 'Cancel').click();
  await user.call('PATCH', `/links/${link.id}`, { tags: ['theirs'] });
  await button(page, 'Save').click();
  await expect(dialog(page)).toBeHidden();
  expect(await user.readLink(link)).toMatchObject({ title: 'Mine', notes: 'Their note', tags: ['theirs'] });
});
