import { readdirSync, readFileSync } from 'node:fs';
import { phrases } from '../src/i18n/zh/phrases';
import { rows } from './support/screen';
import { expect, test } from './support/test';

test('the first list needs less than 200 KB of compressed script', async ({ page, user, site }) => {
  await user.createLink({ url: site.url });
  await page.addInitScript(() => localStorage.setItem('shortline.language', 'zh-Hans'));
  await user.open(page);
  await expect(rows(page, '链接')).toHaveCount(1);
  const scripts = await page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .map(({ name }) => name)
      .filter((name) => name.endsWith('.js')),
  );
  // Measured with the larger language and the weaker compression, which is what plain HTTP gets.
  const answers = await Promise.all(
    scripts.map((url) => page.request.get(url, { headers: { 'Accept-Encoding': 'gzip' } })),
  );
  const bytes = answers.reduce((sum, answer) => sum + Number(answer.headers()['content-length']), 0);
  console.log(`Script before the first list: ${bytes} bytes`);
  expect(bytes).toBeGreaterThan(0);
  expect(bytes).toBeLessThan(200_000);
});

test('any screen is the page, which is protected, and its assets are cached for good', async ({ request }) => {
  const screen = await request.get('groups/1/stats?range=7d');
  expect(screen.headers()).toMatchObject({
    'cache-control': 'no-cache',
    'x-frame-options': 'DENY',
    'referrer-policy': 'no-referrer',
  });
  expect(screen.headers()['content-security-policy']).toMatch(
    /^default-src 'none'; script-src 'self';.*frame-ancestors 'none'/,
  );
  expect(screen.headers()['content-security-policy']).not.toContain('unsafe');

  const script = /src="([^"]+\.js)"/.exec(await screen.text())?.[1] ?? '';
  for (const [accepted, encoding] of [
    ['gzip, br', 'br'],
    ['gzip, br;q=0', 'gzip'],
    ['identity', undefined],
  ]) {
    const headers = (await request.get(script, { headers: { 'Accept-Encoding': accepted ?? '' } })).headers();
    expect(headers['content-encoding']).toBe(encoding);
    expect(headers['cache-control']).toContain('immutable');
  }
  expect((await request.get('assets/gone.js')).status()).toBe(404);
  expect((await request.get('/app', { maxRedirects: 0 })).headers().location).toBe('/app/');
});

test('every translation is used, and keeps its placeholders', () => {
  const files = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter((name) =>
    /^(?!i18n\/zh).*\.tsx?$/.test(name),
  );
  const source = files.map((name) => readFileSync(`src/${name}`, 'utf8')).join();
  const names = (text: string) => [...new Set(text.match(/\{\w+\}/g))].sort().join();
  expect(Object.keys(phrases).filter((phrase) => !source.includes(`'${phrase}'`))).toEqual([]);
  expect(Object.entries(phrases).filter(([phrase, translation]) => names(phrase) !== names(translation))).toEqual([]);
});
