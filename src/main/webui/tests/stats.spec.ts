import { button, choose, download, field } from './support/screen';
import { expect, test } from './support/test';

test('all time reaches back to the first click, and its export has the bots that the log shows', async ({
  page,
  user,
  site,
}) => {
  const { id, code } = await user.createLink({ url: site.url });
  await user.call('POST', '/imports/clicks', [
    { code, time: '2011-03-04T10:00:00Z' },
    { code, time: '2009-03-04T10:00:00Z', userAgent: 'Googlebot/2.1' },
    { code, time: new Date().toISOString() },
  ]);
  await user.open(page, `links/${id}`);
  await expect(page.getByRole('button', { name: /^Clicks 1 / })).toBeVisible();

  await field(page, 'Range').selectOption('All time');
  await expect(button(page, 'Clicks 2')).toBeVisible();
  await expect(page.locator('.time-chart')).toContainText(/201[1-4]/);
  await expect(page.locator('.time-chart')).not.toContainText(/19\d\d/);
  await expect(field(page, 'Interval').getByRole('option')).toHaveText(['By week', 'By month']);

  await button(page, 'Click log').click();
  await field(page, 'Include bots').click();
  await expect(page.getByRole('row')).toHaveCount(4);
  const file = await download(page, () => choose(page, 'Export', 'JSON'));
  expect(JSON.parse(file.text)).toMatchObject([{ bot: false }, { bot: false }, { bot: true }]);
});
