import { appendFileSync, writeFileSync } from 'node:fs';
import { expect, test, type Page } from '@playwright/test';

const { TOKEN = '', LINK = '', GROUP = '', TIMES = '', SCROLLING = '', COLD } = process.env;
/** Whether each round is timed. The first only fills the caches, unless they are meant to be cold. */
const rounds = COLD ? [true] : [false, true, true, true];

const LIST = '.link-row';
const REPORT = '.overview:has(.time-chart svg):has(.map path)';
const TABLE = 'main :is(.table, .empty)';

/** Each screen's address, and what is on the page once its data shows. */
const screens = {
  'sign-in': 'form',
  'sign-up': '.notice',
  '': LIST,
  '?sort=total-clicks': LIST,
  '?tag=topic-7': LIST,
  '?q=articles/123': LIST,
  '?q=nowhere': 'main .empty',
  bin: LIST,
  'groups/{group}': LIST,
  'groups/{group}/stats': REPORT,
  'groups/{group}/stats?range=365d': REPORT,
  'groups/{group}/stats?view=log': TABLE,
  'links/{link}': REPORT,
  'links/{link}?range=365d': REPORT,
  'links/{link}?device=term-45': REPORT,
  'links/{link}?view=log': TABLE,
  '?edit={link}': '.link-form',
  '?edit={link}&tab=qr': '.qr img',
  '?edit={link}&tab=history': '.sheet-body',
  many: 'main form',
  import: '.drop',
  settings: 'main form',
  'settings/tags': TABLE,
  'settings/keys': TABLE,
  'settings/webhooks': TABLE,
  'settings/accounts': TABLE,
  'settings/domains': TABLE,
  'settings/take-downs': TABLE,
};

/** Gives the milliseconds from navigation to the first frame with the data, and with nothing still loading. */
async function open(page: Page, screen: string, data: string) {
  await page.goto('sign-in');
  await page.evaluate(
    (token) => (token ? localStorage.setItem('shortline.token', token) : localStorage.clear()),
    screen.startsWith('sign-') ? '' : TOKEN,
  );
  await page.goto(`./${screen.replace('{link}', LINK).replace('{group}', GROUP)}`, { waitUntil: 'commit' });
  const millis = await page.evaluate(async (selector) => {
    const isShown = () => document.querySelector(selector) && !document.querySelector('.loading');
    while (!isShown() && performance.now() < 30_000) await new Promise(requestAnimationFrame);
    return performance.now();
  }, data);
  await expect(page.locator(data).first(), screen).toBeVisible();
  await expect(page.getByRole('alert'), screen).toHaveCount(0);
  return millis;
}

test('every screen is opened', async ({ page }) => {
  for (const isTimed of rounds) {
    for (const [screen, data] of Object.entries(screens)) {
      const millis = await open(page, screen, data);
      if (isTimed) appendFileSync(TIMES, `/app/${screen}\t${millis.toFixed()}\n`);
    }
  }
});

test('the list is scrolled for five seconds, two rows a frame', async ({ page }) => {
  await open(page, '', LIST);
  const { frames, longest, rows } = await page.evaluate(async () => {
    const start = await new Promise(requestAnimationFrame);
    const seen = { frames: 0, longest: 0 };
    for (let last = start; last - start < 5_000; seen.frames++) {
      scrollBy(0, 128);
      const now = await new Promise(requestAnimationFrame);
      seen.longest = Math.max(seen.longest, now - last);
      last = now;
    }
    return { ...seen, rows: scrollY / 64 };
  });
  expect(rows).toBeGreaterThan(50);
  const rate = (frames / 5).toFixed();
  writeFileSync(SCROLLING, `${rate} frames a second, the longest ${longest.toFixed()} ms, over ${rows.toFixed()} rows`);
});
