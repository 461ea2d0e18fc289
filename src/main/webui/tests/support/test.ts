import { test as base, expect } from '@playwright/test';
import { Site } from './Site';
import { User } from './User';

export { expect };

export const test = base.extend<{ user: User }, { site: Site }>({
  /** Every test also fails on an uncaught error, a breach of the security policy, or a request beyond loopback. */
  async context({ context }, use) {
    const faults: string[] = [];
    context.on('weberror', (error) => faults.push(error.error().message));
    context.on('console', (message) => {
      if (/Content Security Policy|Trusted/.test(message.text())) faults.push(message.text());
    });
    await context.route(
      (url) => url.protocol !== 'blob:' && url.hostname !== '127.0.0.1',
      (route) => {
        faults.push(`Asked for ${route.request().url()}`);
        return route.abort();
      },
    );
    await use(context);
    expect(faults).toEqual([]);
  },

  async user({ request }, use) {
    await use(await User.create(request));
  },

  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use, { parallelIndex }) => {
      const site = new Site(Number(process.env.SHORTLINE_PORT) + 10 + parallelIndex);
      await site.start();
      await use(site);
      site.stop();
    },
    { scope: 'worker' },
  ],
});
