import { button, choose, dialog, expectUsable, field, goTo } from './support/screen';
import { expect, test } from './support/test';
import { unique, User } from './support/User';

test('a new user signs up, changes the profile, and makes a key and a webhook', async ({ page, request, site }) => {
  await page.goto('settings');
  await page.getByRole('link', { name: 'Create an account' }).click();
  await field(page, 'Username').fill(unique('new'));
  await field(page, 'Password').fill('short');
  await page.keyboard.press('Enter');
  await expect(field(page, 'Password')).toHaveAccessibleDescription(/8 to 1,024 characters/);
  await field(page, 'Password').fill('long enough');
  await page.keyboard.press('Enter');

  await expect(field(page, 'Time zone')).toHaveValue('Europe/Berlin');
  await field(page, 'Time zone').selectOption('Asia/Tokyo');
  await button(page, 'Save').click();
  await expect(page.getByText('Saved')).toBeVisible();
  await field(page, 'Current password').fill('long enough');
  await field(page, 'New password').fill('longer still');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Password changed')).toBeVisible();
  await expectUsable(page);

  await goTo(page, 'API keys');
  await button(page, 'New key').click();
  await field(page, 'Name').fill('Reports');
  await page.keyboard.press('Enter');
  const headers = { Authorization: `Bearer ${await dialog(page).getByRole('code').innerText()}` };
  expect(await (await request.get('/api/v1/accounts/me', { headers })).json()).toMatchObject({
    timeZone: 'Asia/Tokyo',
  });
  await button(page, 'Done').click();
  await button(page, 'Revoke').click();
  await button(dialog(page), 'Revoke').click();
  await expect(page.getByText('No API keys')).toBeVisible();

  await goTo(page, 'Webhooks');
  await button(page, 'New webhook').click();
  await field(page, 'Receiver').fill(`${site.url}/hook`);
  await page.keyboard.press('Enter');
  await expect(dialog(page).getByRole('code')).toContainText('whsec_');
  await button(page, 'Done').click();
  await button(page, 'Deliveries').click();
  await button(page, 'Send a test').click();
  await expect(dialog(page).getByText('Delivered')).toBeVisible();
  await expectUsable(page);
  await page.keyboard.press('Escape');

  await page.locator('.account').click();
  await page.getByRole('menuitem', { name: 'Sign out' }).click();
  await expect(page).toHaveURL('sign-in');
});

test('an admin manages accounts and domains, and takes a link down', async ({ page, request, user, site }) => {
  const link = await user.createLink({ url: site.url });
  const domain = `${unique('go')}.example`;
  await (await User.admin(request)).open(page, 'settings/accounts');
  await field(page, 'Search accounts').fill(user.username);
  await expect(page.getByRole('row')).toHaveCount(2);
  await choose(page, `Actions for ${user.username}`, 'Disable');
  await expect(page.getByRole('row').last()).toContainText('Disabled');
  await expectUsable(page);

  await goTo(page, 'Domains');
  await button(page, 'Add a domain').click();
  await field(page, 'Domain').fill(domain);
  await page.keyboard.press('Enter');
  await choose(page, `Actions for ${domain}`, 'Edit');
  await field(page, 'Unknown codes lead to').fill(`${site.url}/lost`);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('row', { name: domain })).toContainText('/lost');

  await goTo(page, 'Take-downs');
  await button(page, 'Take down a link').click();
  await field(page, 'Short link').fill(link.shortUrl);
  await field(page, 'Reason').fill('Misleading');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('row', { name: link.code })).toContainText('Misleading');
  expect((await page.goto(link.shortUrl))?.status()).toBe(410);
});
