import { button, expectUsable, field } from './support/screen';
import { expect, test } from './support/test';
import { unique } from './support/User';

test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, locale: 'zh-CN', colorScheme: 'dark' });

test('on a phone, in Chinese and in the dark', async ({ page, user, site }) => {
  const link = await user.createLink({
    url: `${site.url}/${'long'.repeat(80)}`,
    code: unique('春季目录'),
    title: '很长的标题'.repeat(20),
    tags: ['印刷'],
    password: 'sesame',
  });
  await page.goto(link.shortUrl);
  await expectUsable(page);
  await field(page, '密码').fill('sesame');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading')).toHaveText('Arrived');

  await user.open(page);
  await field(page, '长网址').fill('not a url');
  await button(page, '缩短').tap();
  await expect(field(page, '长网址')).toHaveAccessibleDescription(/网址/);
  await expectUsable(page);
  await page.getByRole('link', { name: '今日' }).tap();
  await expect(page.getByRole('img', { name: '各国家/地区的点击' })).toBeVisible();
  await expectUsable(page);
  await button(page, '点击记录').tap();
  await expectUsable(page);

  await button(page, '菜单').tap();
  await button(page, user.username).tap();
  await page.getByRole('menuitemradio', { name: '浅色' }).tap();
  await page.getByRole('menuitemradio', { name: 'English' }).tap();
  await expect(button(page, 'Click log')).toBeVisible();
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(255, 255, 255)');
});

test("an import's problems and warnings are in Chinese", async ({ page, user, site }) => {
  const csv = `Long URL,Date created,Campaign,Budget\n${site.url},yesterday,spring,1\n`;
  await user.open(page);
  await button(page, '菜单').tap();
  await page.getByRole('link', { name: '导入' }).first().tap();
  await page.locator('[type=file]').setInputFiles({ name: 'a.csv', mimeType: 'text/csv', buffer: Buffer.from(csv) });
  await button(page, '检查文件').tap();
  await expect(page.getByText('Date created: "yesterday" 不是日期，请写成 2026-06-10')).toBeVisible();
  await expect(page.getByText('以下列不会导入："Campaign", "Budget"。')).toBeVisible();
});
